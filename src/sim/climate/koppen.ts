// Köppen-Geiger classes by the rules of Kottek and others (2006), with As folded into Aw.
import { MONTHS } from './grid.ts';

export const KOPPEN_CODES =
  'sea Af Am Aw BWh BWk BSh BSk Csa Csb Csc Cwa Cwb Cwc Cfa Cfb Cfc Dsa Dsb Dsc Dsd Dwa Dwb Dwc Dwd Dfa Dfb Dfc Dfd ET EF'.split(
    ' ',
  );

const [AF, BWH, CSA, DSA, ET] = ['Af', 'BWh', 'Csa', 'Dsa', 'ET'].map((code) => KOPPEN_CODES.indexOf(code));

/** What the rules ask of a year. Summer is April to September in the north, and the other half in the south. */
export class YearFacts {
  meanC = 0;
  hottestC = 0;
  coldestC = 0;
  /** Months of at least 10 °C. */
  mildMonths = 0;
  totalMm = 0;
  summerMm = 0;
  driestSummerMm = 0;
  wettestSummerMm = 0;
  driestWinterMm = 0;
  wettestWinterMm = 0;

  /** Reads one place out of twelve monthly arrays. The object is reused from place to place. */
  read(monthlyC: Float32Array[], monthlyMm: Float32Array[], place: number, northern: boolean): this {
    this.meanC = this.mildMonths = this.totalMm = this.summerMm = this.wettestSummerMm = this.wettestWinterMm = 0;
    this.coldestC = this.driestSummerMm = this.driestWinterMm = Infinity;
    this.hottestC = -Infinity;
    for (let month = 0; month < MONTHS; month++) {
      const degrees = monthlyC[month][place];
      const mm = monthlyMm[month][place];
      this.meanC += degrees / MONTHS;
      this.totalMm += mm;
      if (degrees > this.hottestC) this.hottestC = degrees;
      if (degrees < this.coldestC) this.coldestC = degrees;
      if (degrees >= 10) this.mildMonths++;
      if ((month >= 3 && month < 9) === northern) {
        this.summerMm += mm;
        if (mm < this.driestSummerMm) this.driestSummerMm = mm;
        if (mm > this.wettestSummerMm) this.wettestSummerMm = mm;
      } else {
        if (mm < this.driestWinterMm) this.driestWinterMm = mm;
        if (mm > this.wettestWinterMm) this.wettestWinterMm = mm;
      }
    }
    return this;
  }
}

/** The index in `KOPPEN_CODES` of a year on land. */
export function koppenClass(year: YearFacts): number {
  const { meanC, hottestC, coldestC, totalMm, summerMm, driestSummerMm, driestWinterMm } = year;
  if (hottestC < 10) return hottestC >= 0 ? ET : ET + 1;
  const thresholdMm = 10 * (2 * meanC + (3 * summerMm >= 2 * totalMm ? 28 : 3 * summerMm <= totalMm ? 0 : 14));
  if (totalMm < thresholdMm) return BWH + (2 * totalMm <= thresholdMm ? 0 : 2) + (meanC >= 18 ? 0 : 1);
  const driestMm = Math.min(driestSummerMm, driestWinterMm);
  if (coldestC >= 18) return AF + (driestMm >= 60 ? 0 : totalMm >= 25 * (100 - driestMm) ? 1 : 2);
  const drySummer = driestSummerMm < driestWinterMm && year.wettestWinterMm > 3 * driestSummerMm && driestSummerMm < 40;
  const dryWinter = driestWinterMm < driestSummerMm && year.wettestSummerMm > 10 * driestWinterMm;
  const rainfall = drySummer ? 0 : dryWinter ? 1 : 2;
  const warmth = hottestC >= 22 ? 0 : year.mildMonths >= 4 ? 1 : coldestC > -38 ? 2 : 3;
  return coldestC > -3 ? CSA + 3 * rainfall + warmth : DSA + 4 * rainfall + warmth;
}

// How far a simulated Earth is from the observed one: as smooth residuals to fit by, and as scores to report.
import { simulateClimate } from '../../dist/sim/climate/climate.js';
import { eachMonth } from '../../dist/sim/climate/grid.js';
import { KOPPEN_CODES, YearFacts } from '../../dist/sim/climate/koppen.js';
import { LocalClimate } from '../../dist/sim/climate/local.js';

const EARTH = { temperature: 0, precipitation: 0, tilt: 23.4, dayLength: 24, spin: 1, radius: 6371 };
const SEASONS = { annual: eachMonth((month) => month), djf: [11, 0, 1], jja: [5, 6, 7] };
const MONTHS = { Jan: 0, Jul: 6 };
/** Outside the tropics, land is warmest about 29 days after the solstice (Stine, Huybers and Fung 2009). In months. */
const PEAK_MONTH = 5.62 + 29 / 30.4;

export function simulateEarth(observed, constants) {
  const climate = simulateClimate(observed.geography, EARTH, constants);
  const [classed, land, sea] = [observed.classed, observed.land, observed.sea].map(
    ({ xyz, elevationM }) => new LocalClimate(climate, xyz, elevationM, constants),
  );
  return { climate, classed, land, sea };
}

const rainOver = (local, months) =>
  months.map((month) => local.rainMm(month)).reduce((total, mm) => total.map((sum, i) => sum + mm[i]));
const ramp = (x) => 0.5 + (0.5 * x) / Math.sqrt(1 + x * x);

/** Smooth stand-ins for the tests that the observed class must pass. Each is near 0 when passed and near 1 when failed. */
function classFailures(code, year, fail) {
  const need = (holds, margin) => fail(ramp(holds ? -margin : margin));
  const [group, second, third] = code;
  need(group === 'E', (10 - year.hottestC) / 1.5);
  if (group === 'E') return need(second === 'F', -year.hottestC / 1.5);
  const summerShare = year.summerMm / (year.totalMm + 1);
  const thresholdMm = Math.max(
    20,
    20 * year.meanC + 140 * (ramp((summerShare - 1 / 3) / 0.03) + ramp((summerShare - 2 / 3) / 0.03)),
  );
  const wetness = Math.log((year.totalMm + 5) / thresholdMm);
  need(group === 'B', -wetness / 0.18);
  need(group === 'B', -wetness / 0.3);
  if (group === 'B') {
    need(second === 'W', (-Math.LN2 - wetness) / 0.2);
    return need(third === 'h', year.meanC - 18);
  }
  need(group === 'A', (year.coldestC - 18) / 1.2);
  const driestMm = Math.min(year.driestSummerMm, year.driestWinterMm);
  if (group === 'A') {
    need(second === 'f', (driestMm - 60) / 18);
    return need(second === 'w', (100 - driestMm - year.totalMm / 25) / 18);
  }
  need(group === 'C', (year.coldestC + 3) / 1.5);
  const ratio = (a, b) => Math.log((a + 1) / (b + 1)) / 0.3;
  need(
    second === 's',
    Math.min(
      ratio(year.wettestWinterMm, 3 * year.driestSummerMm),
      ratio(year.driestWinterMm, year.driestSummerMm),
      ratio(40, year.driestSummerMm),
    ),
  );
  need(second === 'w', ratio(year.wettestSummerMm, 10 * year.driestWinterMm));
  need(third === 'a', year.hottestC - 22);
  if (third !== 'a') need(third === 'b', year.fourthHottestC - 10);
}

/** On the fitted regions only. */
export function residuals(observed, constants) {
  const { climate, classed, land, sea } = simulateEarth(observed, constants);
  const list = [];
  const compare = ({ area, fitted }, weight, error) =>
    area.forEach((share, i) => fitted[i] && list.push(weight * Math.sqrt(share) * (error(i) || 0)));
  // Large errors count for less than their square, since some are the observations' own.
  const tamed = (error) => error / Math.sqrt(Math.sqrt(1 + error * error));
  for (const [name, month] of Object.entries(MONTHS)) {
    const [airC, seaC] = [land.temperatureC(month), sea.read(climate.seaC[month])];
    const [east, north] = [sea.read(climate.wind[month].east), sea.read(climate.wind[month].north)];
    const [realEast, realNorth] = [observed.sea[`east${name}`], observed.sea[`north${name}`]];
    compare(observed.land, 0.14, (i) => airC[i] - observed.land[`air${name}`][i]);
    compare(observed.sea, 0.3, (i) => tamed((Math.max(-2, seaC[i]) - observed.sea[`sea${name}`][i]) / 2));
    compare(observed.sea, 0.3, (i) => tamed((east[i] - realEast[i]) / 2.5));
    compare(observed.sea, 0.3, (i) => tamed((north[i] - realNorth[i]) / 2.5));
    const seaAirC = sea.temperatureC(month);
    compare(observed.sea, 0.07, (i) => seaAirC[i] - observed.sea[`air${name}`][i]);
    compare(observed.sea, 2, (i) => {
      const speed = Math.hypot(realEast[i], realNorth[i]);
      return (
        speed > 2 &&
        ramp(
          (Math.SQRT1_2 -
            (east[i] * realEast[i] + north[i] * realNorth[i]) / speed / Math.hypot(east[i], north[i], 0.3)) /
            0.15,
        )
      );
    });
  }
  for (const [season, months] of Object.entries(SEASONS)) {
    const floorMm = season === 'annual' ? 50 : 25;
    for (const [sites, local, weight] of [
      [observed.land, land, season === 'annual' ? 2.1 : 0.6],
      [observed.sea, sea, 0.3],
    ]) {
      const mm = rainOver(local, months);
      compare(sites, weight, (i) => Math.log((mm[i] + floorMm) / (sites[season][i] + floorMm)));
    }
  }
  const [monthlyC, monthlyMm] = [
    eachMonth((month) => classed.temperatureC(month)),
    eachMonth((month) => classed.rainMm(month)),
  ];
  // January and July cannot show whether spring comes on time.
  compare(observed.classed, 0.14, (i) => {
    const late = (total, degrees, month) =>
      total + (degrees[i] * Math.sin(((month + 0.5 - PEAK_MONTH) * Math.PI) / 6)) / 6;
    return Math.abs(observed.classed.places[i][1]) > 30 && monthlyC.reduce(late, 0);
  });
  const year = new YearFacts();
  observed.classed.places.forEach(([, lat], i) => {
    if (!observed.classed.fitted[i]) return;
    year.read(monthlyC, monthlyMm, i, lat >= 0).fourthHottestC = Float32Array.from(
      monthlyC,
      (degrees) => degrees[i],
    ).toSorted()[8];
    classFailures(observed.classed.koppen[i], year, (failure) =>
      list.push(1.25 * Math.sqrt(observed.classed.area[i]) * failure),
    );
  });
  return Float64Array.from(list);
}

/** On the fitted regions, or on those left out. */
export function scores(observed, constants, fitted) {
  const { climate, classed, land, sea } = simulateEarth(observed, constants);
  const mean = (sites, measure) => {
    const kept = sites.area
      .map((area, i) => [area, Number(measure(i))])
      .filter(([, value], i) => sites.fitted[i] === fitted && !Number.isNaN(value));
    return (
      kept.reduce((total, [area, value]) => total + area * value, 0) / kept.reduce((total, [area]) => total + area, 0)
    );
  };
  const [codes, real] = [Array.from(classed.koppen(), (index) => KOPPEN_CODES[index]), observed.classed.koppen];
  const inGroup = (letter) => mean(observed.classed, (i) => (real[i][0] === letter ? codes[i][0] === letter : NaN));
  const mm = rainOver(land, SEASONS.annual);
  const rain = (term) => mean(observed.land, (i) => term(Math.log(mm[i] + 50), Math.log(observed.land.annual[i] + 50)));
  const [a, b] = [rain((x) => x), rain((_, y) => y)];
  const result = {
    'class %': 100 * mean(observed.classed, (i) => codes[i] === real[i]),
    'group %': 100 * mean(observed.classed, (i) => codes[i][0] === real[i][0]),
    'worst %': 100 * Math.min(...['A', 'B', 'C', 'D', 'E'].map(inGroup)),
    'rain r': rain((x, y) => (x - a) * (y - b)) / Math.sqrt(rain((x) => (x - a) ** 2) * rain((_, y) => (y - b) ** 2)),
  };
  for (const [name, month] of Object.entries(MONTHS)) {
    const [airC, east, north] = [
      land.temperatureC(month),
      sea.read(climate.wind[month].east),
      sea.read(climate.wind[month].north),
    ];
    result[`${name} °C`] = Math.sqrt(mean(observed.land, (i) => (airC[i] - observed.land[`air${name}`][i]) ** 2));
    result[`${name} wind %`] =
      100 *
      mean(observed.sea, (i) => {
        const [u, v] = [observed.sea[`east${name}`][i], observed.sea[`north${name}`][i]];
        return Math.hypot(u, v) > 2
          ? u * east[i] + v * north[i] > Math.SQRT1_2 * Math.hypot(u, v) * Math.hypot(east[i], north[i])
          : NaN;
      });
  }
  return Object.fromEntries(Object.entries(result).map(([name, value]) => [name, Number(value.toPrecision(3))]));
}

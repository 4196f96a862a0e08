// What reading a painting and its overlay found, in words.
import type { PaintingReport } from './classify.ts';
import type { SheetReport } from './sheet.ts';

export interface Finding {
  text: string;
  isProblem: boolean;
}

/** Fewer stray pixels than this change nothing that shows. */
const NOTABLE_SHARE = 0.001;

const count = (pixels: number): string => `${pixels.toLocaleString('en')} ${pixels === 1 ? 'pixel' : 'pixels'}`;
const rgbOf = (colour: number): string => `[${colour >> 16}, ${(colour >> 8) & 255}, ${colour & 255}]`;
const problem = (text: string): Finding => ({ text, isProblem: true });

function aboutPainting({ width, height, unmatched, strangers, seamRows, edgesAgree }: PaintingReport): Finding[] {
  const share = unmatched / (width * height);
  const examples = strangers.length > 0 ? `, such as ${strangers.map(rgbOf).join(' and ')}` : '';
  const matching = `${count(unmatched)} (${Number((100 * share).toPrecision(2))}%) matched no class${examples}, and took the nearest.`;
  return [
    { text: unmatched > 0 ? matching : 'Every pixel matched a class.', isProblem: share > NOTABLE_SHARE },
    {
      text: edgesAgree
        ? 'The left and right edges agree.'
        : `The left and right edges are one meridian, but differ in ${seamRows} of ${height} rows.`,
      isProblem: !edgesAgree,
    },
    ...(Math.abs(width / height - 2) > 0.02
      ? [problem(`The painting is ${width}×${height}, not 2:1, and is stretched over the globe.`)]
      : []),
  ];
}

export function findingsOf(painting?: PaintingReport, sheet?: SheetReport): Finding[] {
  const findings = painting ? aboutPainting(painting) : [];
  if (!sheet) return findings;
  const { width, height, dropped, specks } = sheet;
  findings.push({
    text: `Overlay: ${count(dropped)} matched no mark${specks > 0 ? `, and ${count(specks)} lay in specks` : ''}.`,
    isProblem: dropped > NOTABLE_SHARE * width * height,
  });
  if (painting && (width !== painting.width || height !== painting.height))
    findings.push(
      problem(
        `The overlay is ${width}×${height} and the painting ${painting.width}×${painting.height}; each covers the whole globe.`,
      ),
    );
  return findings;
}

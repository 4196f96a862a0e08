import { Sites } from '../../mesh/sites.ts';
import { UNTURNED } from '../../sim/edits/turn.ts';
import { scaleRelief } from '../../sim/painted/bedrock.ts';
import { classify } from '../../sim/painted/classify.ts';
import { layGround } from '../../sim/painted/ground.ts';
import { dissolveOutlines } from '../../sim/painted/outlines.ts';
import { layRock, ROCK_PARAMS } from '../../sim/painted/rock.ts';
import { readSheet } from '../../sim/painted/sheet.ts';
import { solveRelief } from '../../sim/painted/solve.ts';
import { applyStrokes } from '../../sim/painted/strokes.ts';
import { geographyOf, samplePoints } from '../../sim/relief/geography.ts';
import { type Stage, stage } from '../stage.ts';

const READING = 'Reading the painting';

export const PAINTED_STAGES: readonly Stage[] = [
  stage({
    gives: 'classified',
    label: READING,
    needs: ['painting', 'palette'],
    params: [],
    run: ({ painting, palette }) => classify(painting, palette),
  }),
  stage({
    gives: 'repainted',
    label: READING,
    needs: ['classified', 'strokes', 'palette'],
    params: [],
    run: ({ classified, strokes, palette }) => applyStrokes(classified, strokes, palette),
  }),
  stage({
    gives: 'classMap',
    label: READING,
    needs: ['repainted', 'palette'],
    params: [],
    run: ({ repainted, palette }) => dissolveOutlines(repainted, palette),
  }),
  stage({
    gives: 'sheet',
    label: 'Reading the overlay',
    needs: ['overlay', 'marks'],
    params: [],
    run: ({ overlay, marks }) => readSheet(overlay, marks),
  }),
  stage({
    gives: 'ground',
    label: 'Roughening the coast',
    needs: ['mesh', 'classMap', 'palette', 'sheet', 'marks'],
    params: ['coastDetail'],
    seeded: true,
    run: (fields, { coastDetail }, random) => layGround(fields, coastDetail, random.seed),
  }),
  stage({
    gives: 'rock',
    label: 'Laying the rock',
    needs: ['mesh', 'ground', 'legend', 'bake'],
    params: ROCK_PARAMS,
    seeded: true,
    run: (fields, settings, random) => layRock(fields, settings, random.seed),
  }),
  stage({
    gives: 'solved',
    label: 'Balancing rivers against uplift',
    needs: ['mesh', 'ground', 'rock', 'bake'],
    params: ['solveSteps', 'circumference'],
    seeded: true,
    run: (fields, settings, random) => solveRelief(fields, settings, random.seed),
  }),
  stage({
    gives: 'bedrockM',
    label: 'Filling the oceans',
    needs: ['mesh', 'ground', 'legend', 'solved'],
    params: ['peakHeight', 'oceanDepth'],
    seeded: true,
    run: (fields, settings, random) => scaleRelief(fields, settings, random.seed),
  }),
  stage({
    gives: 'geography',
    label: 'Surveying the land',
    needs: ['mesh', 'bedrockM'],
    params: [],
    run: ({ mesh, bedrockM }) => geographyOf(Sites.locate(mesh, samplePoints()).read(bedrockM)),
  }),
  stage({ gives: 'turn', label: READING, needs: [], params: [], run: () => UNTURNED }),
  stage({ gives: 'sculptedM', label: READING, needs: ['bedrockM'], params: [], run: ({ bedrockM }) => bedrockM }),
  stage({ gives: 'warped', label: 'Laying out cells', needs: ['mesh'], params: [], run: ({ mesh }) => mesh.xyz }),
];

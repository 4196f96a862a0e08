import { applyRenames, compileAtlas } from '../../sim/atlas/compile.ts';
import { surveyLife } from '../../sim/life/habitats.ts';
import { SURFACE_NEEDS } from '../fields.ts';
import { type Stage, stage } from '../stage.ts';

export const ATLAS_SOURCES = [...SURFACE_NEEDS, 'elevationM', 'water', 'life'] as const;

export const ATLAS_STAGES: readonly Stage[] = [
  stage({
    gives: 'life',
    label: 'Sowing life',
    needs: ['mesh', 'elevationM', 'surface', 'water', 'climate', 'seasons'],
    params: [],
    run: surveyLife,
  }),
  stage({
    gives: 'firstAtlas',
    label: 'Settling and naming',
    needs: ATLAS_SOURCES,
    params: [],
    seeded: true,
    run: (fields, _, random) => compileAtlas(fields, random),
  }),
  stage({
    gives: 'atlas',
    label: 'Settling and naming',
    needs: ['firstAtlas', 'renames', 'turn'],
    params: [],
    run: ({ firstAtlas, renames, turn }) => applyRenames(firstAtlas, renames, turn),
  }),
];

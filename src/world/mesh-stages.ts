// The stages that need no other. They are apart from the rest so that a second thread can load and run them quickly.
import { buildSphereMesh } from '../mesh/sectors.ts';
import { stage } from './stage.ts';

/** Plates, continents and their broad landforms live on this mesh, so a planet is the same at every Detail. */
const REFERENCE_CELLS = 25_000;
const REFERENCE_IRREGULARITY = 0.3;

export const MESH_STAGES = {
  reference: stage({
    gives: 'reference',
    label: 'Preparing the sphere',
    needs: [],
    params: [],
    run: () => buildSphereMesh(REFERENCE_CELLS, REFERENCE_IRREGULARITY, 1),
  }),
  mesh: stage({
    gives: 'mesh',
    label: 'Laying out cells',
    needs: [],
    params: ['detail', 'irregularity'],
    run: (_, { detail, irregularity }) => buildSphereMesh(detail, irregularity),
  }),
};

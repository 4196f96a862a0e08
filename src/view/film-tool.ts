// The borders, drift arrows and plate numbers over deep time.
import { toLonLat } from '../core/vector.ts';
import type { FilmFrame } from '../maps/film.ts';
import { drawLabel, drawMotionArrows } from './annotations.ts';
import { BORDER_COLOURS } from './plate-tool.ts';
import type { Tool } from './tool.ts';

export function filmTool({ borders, plates }: FilmFrame): Tool {
  return {
    grab: () => undefined,
    draw(pen, lens) {
      for (const [kind, strokeStyle] of Object.entries(BORDER_COLOURS)) {
        pen.beginPath();
        for (const border of borders) {
          const from = border.kind === kind && lens.toScreen(border.from);
          const to = from && lens.toScreen(border.to);
          if (!from || !to || Math.abs(to[0] - from[0]) > lens.size.width / 4) continue;
          pen.moveTo(...from);
          pen.lineTo(...to);
        }
        Object.assign(pen, { strokeStyle, lineWidth: 1.4, lineCap: 'butt' }).stroke();
      }
      drawMotionArrows(pen, lens, plates);
      for (const { centre, number } of plates) {
        const point = lens.toScreen(toLonLat(centre));
        if (point) drawLabel(pen, `P${number}`, [point[0] + 10, point[1] + 20]);
      }
    },
  };
}

// The package ships no types. Despite d3-geo's own types, a raw projection is the function itself.
declare module 'd3-geo-projection' {
  import type { GeoRawProjection } from 'd3-geo';

  export const geoMollweideRaw: GeoRawProjection;
  export const geoRobinsonRaw: GeoRawProjection;
  export const geoWinkel3Raw: GeoRawProjection;
}

import jsonPatch from "fast-json-patch";

/** Whether two values would be stored alike, whatever the order of their keys. */
export const sameJson = (one: object, other: object): boolean =>
  jsonPatch.compare(JSON.parse(JSON.stringify(one)), JSON.parse(JSON.stringify(other))).length === 0;

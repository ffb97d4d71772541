import jsonPatch, { type Operation } from "fast-json-patch";

/** RFC 6902 operations. */
export type Patch = Operation[];

export const patchBetween = (before: object, after: object): Patch => jsonPatch.compare(before, after);

type Container = Record<string, unknown>;

const shallowCopy = (value: unknown) => (Array.isArray(value) ? [...value] : { ...Object(value) }) as Container;

/** Leaves `before` as it is. Only what lies on an operation's path is copied, so states share all else. */
export function patched<Value extends object>(before: Value, patch: Patch): Value {
  return patch.reduce((document, operation) => {
    const root = shallowCopy(document);
    let parent = root;
    for (const key of operation.path.split("/").slice(1, -1).map(jsonPatch.unescapePathComponent)) {
      if (!Object.hasOwn(parent, key)) throw new RangeError(`The state has no ${operation.path}.`);
      parent = parent[key] = shallowCopy(parent[key]);
    }
    return jsonPatch.applyOperation(root, operation).newDocument as Value;
  }, before);
}

/** Whether two values would be stored alike, whatever the order of their keys. */
export const sameJson = (one: object, other: object): boolean =>
  patchBetween(JSON.parse(JSON.stringify(one)), JSON.parse(JSON.stringify(other))).length === 0;

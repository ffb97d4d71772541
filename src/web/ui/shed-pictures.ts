// Drafts hold copies of portraits, which can fill localStorage. A picture can be picked again, but a seat's token or
// a half-written post cannot, so the pictures make way.

const DRAFT_WITH_LOOKS = /^(?:setup|new-room|lab|character-drafts|pasted-looks|room\.[^.]+\.character)\./;

const withoutFields = (json: string, fields: readonly string[]): string =>
  JSON.stringify(JSON.parse(json), (field, value) => (fields.includes(field) ? undefined : value));

/** Ever lighter states of the drafts, the largest first. The usual portraits go only when all the others have. */
export function* lighterDrafts(stored: ReadonlyMap<string, string>): Generator<[key: string, json: string]> {
  const drafts = [...stored]
    .filter(([key]) => DRAFT_WITH_LOOKS.test(key))
    .sort(([, one], [, other]) => other.length - one.length);
  for (const fields of [["portraits"], ["portraits", "icon", "credit"]]) {
    for (const [key, json] of drafts) {
      if (json.includes('"data:image/')) yield [key, withoutFields(json, fields)];
    }
  }
}

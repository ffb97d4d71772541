import { writeDocument } from "./story/page/document.ts";
import { matchArticle } from "./story/page/match.ts";
import { type StorySource, type TellingOptions, tellStory } from "./story/story.ts";

/** One match as a page to keep. */
export function writeHtml(source: StorySource, options?: TellingOptions): string {
  const story = tellStory(source, options);
  return writeDocument(story.title, story.language, (album) => matchArticle(story, album));
}

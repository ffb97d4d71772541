import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as z from "zod";
import { accept, type Result, refuse } from "../../../rules/result.ts";

const BACKUP_FORMAT = 1;
export const MAX_BACKUP_MEGABYTES = 200;

const KIND = "mogisen-backup";

/** Characters and matches are checked one at a time, so that one that cannot be opened costs no other. */
const backupSchema = z.object({
  savedAt: z.number(),
  /** The origin that wrote it, whose server has its rooms. */
  site: z.string(),
  characters: z.array(z.unknown()).readonly(),
  matches: z.array(z.unknown()).readonly(),
  /** Those with no server. */
  events: z.array(z.unknown()).readonly().optional(),
  /** `localStorage`, by key without the prefix. */
  stored: z.record(z.string(), z.unknown()),
});

export type Backup = z.output<typeof backupSchema>;
export type BackupRefusal = "not-a-backup" | "damaged" | "newer" | "too-large";

const envelopeSchema = z.object({ kind: z.literal(KIND), format: z.int().min(1) }).loose();

/** The page reads what it stored without checking it, so a file that changed on its way must not get in. */
const checksumOf = (backup: unknown): string => bytesToHex(sha256(utf8ToBytes(JSON.stringify(backup))));

export const writeBackup = (backup: Backup): string =>
  JSON.stringify({ kind: KIND, format: BACKUP_FORMAT, sha256: checksumOf(backup), backup });

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function readBackup(file: Blob): Promise<Result<Backup, BackupRefusal>> {
  if (file.size > MAX_BACKUP_MEGABYTES * 1e6) return refuse("too-large");
  const text = await file.text();
  const envelope = envelopeSchema.safeParse(parsed(text)).data;
  if (!envelope) return refuse(text.slice(0, 100).includes(KIND) ? "damaged" : "not-a-backup");
  if (envelope.format > BACKUP_FORMAT) return refuse("newer");
  const backup = backupSchema.safeParse(envelope.backup).data;
  return backup && envelope.sha256 === checksumOf(envelope.backup) ? accept(backup) : refuse("damaged");
}

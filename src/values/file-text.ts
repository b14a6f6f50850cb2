// What a user's file must be, whichever host reads it.

export const MEGABYTE = 1_000_000;

export const NOT_UTF8 = 'it is not UTF-8 text; save it again as UTF-8 (in a spreadsheet, "CSV UTF-8")';

export const pastTheLimit = (mostBytes: number): string => `it is past the limit of ${mostBytes / MEGABYTE} MB`;

/** Throws if the bytes are not UTF-8. */
export const decoded = (bytes: Uint8Array): string => new TextDecoder("utf-8", { fatal: true }).decode(bytes);

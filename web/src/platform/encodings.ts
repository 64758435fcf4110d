// The library that tells a file's encoding, in a chunk that a first visit is spared.
// It imports nothing of ours, so its address, and its cached copy, outlast an update.

export { chardet } from "jschardet";

export const HOW_TO_IMPORT =
  "Import a text file as './words.txt?raw', and a WebAssembly module as './rules.wasm?url&inline'. See docs/imports.md in the turnkeep package.";

export const NO_FILES = `A game cannot use files, since none is deployed with it. ${HOW_TO_IMPORT}`;

// Where a game's modules are told that they lie. A bundle has no such place, so all get the same one.
const filename = '/bundle/index.js';
const dirname = '/bundle';
const meta = {
  filename,
  dirname,
  get url(): string {
    return process.getBuiltinModule('url').pathToFileURL(filename).href;
  },
};

export { dirname as __dirname, filename as __filename, meta as 'import.meta' };

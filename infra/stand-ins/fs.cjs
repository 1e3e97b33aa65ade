// CommonJS, so that a game can import any name that this version of Node has.
const { withoutFiles } = require('./no-files.ts');

module.exports = {
  ...withoutFiles(process.getBuiltinModule('fs'), 'fs'),
  promises: require('./fs-promises.cjs'),
};

const { withoutFiles } = require('./no-files.ts');

module.exports = withoutFiles(process.getBuiltinModule('fs/promises'), 'promises');

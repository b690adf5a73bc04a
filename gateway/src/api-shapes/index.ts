export { breakingChanges, operationChanges } from './breaking-changes';
export { currentDocument } from './current-document';
export { type ApiDocument, type ApiOperation, operationsOf } from './document';

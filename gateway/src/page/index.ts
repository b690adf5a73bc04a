export { pageArea } from './area';
export { escapeHtml, htmlDocument, jsonScript } from './html';
export { sendPage } from './send-page';

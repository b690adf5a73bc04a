export { type PageOptions, pageArea } from './area';
export { escapeHtml, htmlDocument, jsonScript } from './html';
export { refreshScripts } from './local-page';
export { sendPage } from './send-page';

export { answerInquiry } from './answers/answer-inquiry';
export { receiveApplication } from './applications/routes';
export { supportArea } from './area';
export { deleteInquiry, fileInquiry } from './inquiries/write-inquiries';

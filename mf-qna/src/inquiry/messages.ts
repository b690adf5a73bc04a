export const ANSWERED_MESSAGE = '답변이 존재하는 게시글은 수정이 불가합니다.';
export const DELETED_MESSAGE = '삭제된 게시글 입니다.';

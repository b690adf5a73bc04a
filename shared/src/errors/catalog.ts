export const catalogErrors = {
  'PACKAGE-0001': [404, '패키지를 찾을 수 없습니다. 판매가 끝났거나 주소가 바뀌었을 수 있습니다.'],
  'PACKAGE-0002': [409, '선택한 날짜에 남은 객실이 없습니다.'],
  'PACKAGE-0003': [400, '검색할 날짜를 다시 확인해 주세요.'],
} as const;

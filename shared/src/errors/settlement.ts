export const settlementErrors = {
  'SETTLEMENT-0001': [404, '정산서를 찾을 수 없습니다.'],
  'SETTLEMENT-0002': [409, '지금 상태에서는 처리할 수 없는 정산서입니다.'],
  'SETTLEMENT-0003': [409, '정산 계좌를 등록하지 않은 호스트가 있습니다.'],
  'SETTLEMENT-0004': [404, '호스트를 찾을 수 없습니다.'],
} as const;

import type { Deployable, Move } from './use-releases';

interface MoveWords {
  question: string;
  detail: string;
  okLabel: string;
  done: string;
}

export function describeMove(
  { name, live, canary, rollbackTarget }: Deployable,
  move: Move,
): MoveWords {
  if (move.action === 'promote') {
    return {
      question: `${name} ${move.version} 버전을 반영하시겠습니까?`,
      detail: `모든 방문자가 이 버전을 받습니다.${canary ? ' 진행 중인 카나리는 끝납니다.' : ''}`,
      okLabel: '반영',
      done: `${move.version} 버전을 반영했습니다.`,
    };
  }
  if (move.action === 'canary') {
    return {
      question: `방문자의 ${move.percent}%에게 ${name} ${move.version} 버전을 보여 주시겠습니까?`,
      detail: `나머지 방문자는 계속 ${live} 버전을 받습니다.`,
      okLabel: '적용',
      done: `카나리 비율을 ${move.percent}%로 설정했습니다.`,
    };
  }
  if (move.action === 'retire') {
    return {
      question: `${name} 영역을 사이트에서 내리시겠습니까?`,
      detail:
        '이 영역의 페이지와 메뉴, 다른 페이지에 넣은 화면이 모두 사라집니다. 버전을 다시 반영하면 돌아옵니다.',
      okLabel: '내리기',
      done: `${name} 영역을 내렸습니다.`,
    };
  }
  if (canary) {
    return {
      question: `${name} 카나리를 중단하시겠습니까?`,
      detail: `모든 방문자가 다시 ${live} 버전을 받습니다.`,
      okLabel: '중단',
      done: '카나리를 중단했습니다.',
    };
  }
  return {
    question: `${name} ${rollbackTarget} 버전으로 되돌리시겠습니까?`,
    detail: `${live} 버전은 목록에 남아 있어 다시 반영할 수 있습니다.`,
    okLabel: '되돌리기',
    done: `${rollbackTarget} 버전으로 되돌렸습니다.`,
  };
}

import type { Person } from '@workation/shared/contracts/subsidy/teams';
import type { CheckedPerson } from '../roster/check-person';

export interface Room {
  people: readonly Person[];
  seats: number;
  headcount: number;
  /** Among `people`, unless they have given up their place. */
  booker?: Person;
}

/** Someone else's name beside a listed address is a mistake. The booker's account may have any name. */
export function isListed({ people, booker }: Room, person: Person): boolean {
  const { name, email, companion } = person;
  const isBooker = !companion && email !== '' && email === booker?.email;
  return isBooker || people.some((listed) => listed.name === name && listed.email === email);
}

function misfit(person: Person, team: Person[], room: Room): string | undefined {
  const { seats, headcount, booker } = room;
  const participants = team.filter(({ companion }) => !companion);
  const twin = person.companion
    ? team.find(
        ({ name, email, companion }) => companion && name === person.name && email === person.email,
      )
    : participants.find(({ email }) => email === person.email);
  if (twin) return `'${twin.companion ? twin.name : twin.email}'은(는) 이미 명단에 있습니다.`;
  const bookersPlace = booker ? ` 예약자 ${booker.name}님도 한 자리를 차지합니다.` : '';
  if (team.length >= headcount) return `예약 인원 ${headcount}명을 넘습니다.${bookersPlace}`;
  if (!person.companion && participants.length >= seats) {
    return `지원금을 배정받은 ${seats}명을 넘습니다.${bookersPlace} 동반자로는 추가할 수 있습니다.`;
  }
  return undefined;
}

/** Seats newcomers in order, and adds a problem to each one who repeats someone or does not fit. */
export function fitInto<Newcomer extends CheckedPerson>(
  room: Room,
  newcomers: readonly Newcomer[],
): Newcomer[] {
  const team = [...room.people];
  return newcomers.map((person) => {
    if (person.problems.length > 0) return person;
    const problem = misfit(person, team, room);
    if (problem) return { ...person, problems: [problem] };
    team.push(person);
    return person;
  });
}

import type { Problem } from '@workation/shared/contracts/releases';
import { releaseLabel } from '../stored-release';
import { type Build, type Words, problem } from './problem';

/**
 * What `guest`'s extensions need of `owner`'s slots and do not get. A build from before slots
 * draws its pages whole, so an extension is neither shown nor missed there.
 */
function unmetSlots(guest: Build, owner: Build): Words[] {
  const { slots } = owner.manifest;
  if (!slots) return [];
  const label = releaseLabel(owner);
  return Object.entries(guest.manifest.needs.slots ?? {})
    .filter(([slot]) => slot.startsWith(`${owner.name}.`))
    .flatMap(([slot, props]): Words[] => {
      const given = slots[slot];
      if (!given) return [[`${label}에 ${slot} 슬롯이 없습니다.`, `${label} has no slot ${slot}.`]];
      const missing = props.filter((prop) => !given.includes(prop)).join(', ');
      if (!missing) return [];
      return [
        [
          `${label}의 ${slot} 슬롯에 ${missing} 속성이 없습니다.`,
          `The slot ${slot} of ${label} does not give ${missing}.`,
        ],
      ];
    });
}

/** Whichever side would lose: the build's extensions in others' slots, or theirs in its own. */
export function slotProblems(build: Build, others: Build[]): Problem[] {
  return others.flatMap((other) => [
    ...unmetSlots(build, other).map((cause) =>
      problem(build, cause, [
        `이것을 제공하는 ${other.name} 버전을 먼저 반영해 주세요.`,
        `Promote a version of ${other.name} that offers it first.`,
      ]),
    ),
    ...unmetSlots(other, build).map((cause) =>
      problem(other, cause, [
        `슬롯을 그대로 두거나, 이것이 필요 없는 ${other.name} 버전을 먼저 반영해 주세요.`,
        `Keep the slot as it is, or first promote a version of ${other.name} that does without it.`,
      ]),
    ),
  ]);
}

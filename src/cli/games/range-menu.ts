import { BUILT_IN_RANGES } from '../../chain/built-in-ranges';
import type { Range } from '../../chain/range';
import { CHAIN } from '../../messages/terminal';
import { print } from '../terminal/output';
import type { Prompt } from '../terminal/prompt';
import { fit, table } from '../terminal/text';

/** Asks which ranges to play in. It returns null if the input ends first. */
export async function chooseRanges(prompt: Prompt, plugIns: readonly Range[]): Promise<(string | Range)[] | null> {
  const items = [
    ...BUILT_IN_RANGES.map(({ range, alias }) => ({ range, label: alias, choice: alias })),
    ...plugIns.map((range) => ({ range, label: range.name, choice: range })),
  ];
  const rows = items.map(({ range, label }, index) => [
    `  ${index + 1}`,
    fit(label, 16),
    fit(range.description ?? '', 54),
  ]);
  print([CHAIN.whichRanges, ...table(rows, 'rll')]);
  for (;;) {
    const answer = await prompt.ask(CHAIN.chooseRanges);
    if (answer === null) return null;
    const parts = answer.toLowerCase().match(/[^\s,+]+/g) ?? [];
    const chosen = parts.flatMap(
      (part) => items.find(({ label }, index) => [label.toLowerCase(), `${index + 1}`].includes(part))?.choice ?? [],
    );
    if (chosen.length === parts.length) return chosen;
    print(CHAIN.badRanges({ count: items.length }));
  }
}

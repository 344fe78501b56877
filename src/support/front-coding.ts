// Front coding takes over a third off a zipped list of sorted words: a digit stands for that many letters of the line before.

const MOST_SHARED = 9;

/** No line may begin with a digit. */
export function frontCoded(lines: readonly string[]): string[] {
  return lines.map((line, at) => {
    let shared = 0;
    while (at > 0 && shared < Math.min(MOST_SHARED, line.length) && line[shared] === lines[at - 1][shared]) shared++;
    return shared === 0 ? line : shared + line.slice(shared);
  });
}

export function frontDecoded(lines: readonly string[]): string[] {
  let last = '';
  return lines.map(
    (line) => (last = line[0] >= '1' && line[0] <= '9' ? last.slice(0, Number(line[0])) + line.slice(1) : line),
  );
}

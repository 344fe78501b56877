import { describeTime } from '../../game/play/clock';
import type { Game } from '../../game/play/game';
import { colors } from '../terminal/output';
import type { Prompt } from '../terminal/prompt';

const TICK_MS = 200;

/** Asks with the mover's clock ticking before the question. It gives undefined if their time runs out first. */
export async function askOnClock(prompt: Prompt, game: Game, question: string): Promise<string | null | undefined> {
  if (game.rules.minutes === undefined || game.result) return prompt.ask(question);
  const withClock = (): string => {
    const seconds = game.timeLeft(game.turn);
    const time = `[${describeTime(seconds)}]`;
    return `${seconds < 0 ? colors.red(time) : time} ${question}`;
  };
  let shown = withClock();
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<undefined>((resolve) => {
    timer = setInterval(() => {
      if (game.result) resolve(undefined);
      else if (shown !== withClock()) prompt.reword((shown = withClock()));
    }, TICK_MS);
  });
  return prompt.ask(shown, timeout).finally(() => clearInterval(timer));
}

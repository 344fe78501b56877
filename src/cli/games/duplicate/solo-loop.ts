// Duplicate for one player, whose play closes the round.
import { looksLikeMove, readMove } from '../../../board/notation';
import type { Duplicate } from '../../../game/duplicate/duplicate';
import { DUPLICATE_LINES as LINES } from '../../../messages/terminal-duplicate';
import { duplicateKind } from '../../../session/kinds/duplicate';
import { ScrabbleError, textOf } from '../../../support/errors';
import type { SaveFile } from '../../files/save-file';
import type { Prompt } from '../../terminal/prompt';
import { badCommand, type Commands } from '../typed-input';
import { RoundLoop } from './round-loop';
import type { TerminalSettings } from './settings';

/** A round waits only where reading the last result would cost a person time. */
const startsAtOnce = ({ phase, rules }: Duplicate, prompt: Prompt): boolean =>
  phase === 'waiting' && (rules.secondsPerRound === null || !prompt.isInteractive);

export class SoloLoop extends RoundLoop {
  constructor(game: Duplicate, file: SaveFile, prompt: Prompt, settings: TerminalSettings) {
    if (startsAtOnce(game, prompt)) game.startRound();
    super(duplicateKind, game, file, prompt, settings);
  }

  protected ask({ phase, round }: Duplicate): string {
    return phase === 'waiting' ? LINES.askStart({ round }) : LINES.askPlay;
  }

  protected isAnswer(line: string): boolean {
    return looksLikeMove(line);
  }

  protected override async hear(line: string | null | undefined): Promise<void> {
    try {
      await super.hear(line);
    } finally {
      if (!this.hasQuit && startsAtOnce(this.live, this.prompt)) await this.start();
    }
  }

  protected async answer(line: string, game: Duplicate): Promise<void> {
    if (line !== '' && !looksLikeMove(line)) throw this.notUnderstood(line);
    if (line === '' && game.phase === 'waiting') return this.start();
    const { coordinates } = this.settings;
    const move = readMove(game.edition.alphabet, line || 'pass', { coordinates });
    // Tiles that cannot lie there are a slip of the finger, and cost nothing. A bad word costs the round.
    const verdict = 'word' in move ? game.check(move) : null;
    if (verdict && !verdict.ok) throw new ScrabbleError(verdict.code, textOf(verdict));
    if (line === '' && !(await this.prompt.confirm(LINES.pass))) return;
    await this.runner.act(game.standings[0].player, { move, round: this.round });
  }

  protected override commands(): Commands {
    const commands = super.commands();
    const { phase, rules } = this.live;
    // With no clock a round is always running, and whoever practises alone may as well look a word up.
    if (phase === 'waiting' || phase === 'over' || rules.secondsPerRound === null) return commands;
    const refuse = (): never => {
      throw badCommand(LINES.notNow);
    };
    return { ...commands, check: refuse, define: refuse };
  }
}

// Letting a word count in a hosted chain, which takes the agreement of every other person who is still in.
import { SERVER } from '../../messages/server';
import type { ChainView } from '../../session/chain-view';
import type { Proposal } from '../../session/hosting';
import type { ChainAction } from '../../session/kinds/chain';
import type { Runner } from '../../session/runner';
import { ScrabbleError } from '../../support/errors';
import { refusal } from '../refusal';
import type { Seat } from '../store/saved-room';

type Chain = Runner<unknown, unknown>;

const allowing = ({ word }: Pick<Proposal, 'word'>): ChainAction => ({ move: word, allow: true });

/** It throws if the word could not be played even so. */
export async function propose(runner: Chain, seats: readonly Seat[], seat: number, word: string): Promise<Proposal> {
  const { players } = runner.view(null) as ChainView;
  const waitingFor = [...seats.keys()].filter(
    (other) => other !== seat && !seats[other].computer && !players[other].out,
  );
  if (waitingFor.length === 0) throw new ScrabbleError('BAD_INPUT', SERVER.nobodyToAllow);
  await runner.snapshot.after(0, { seat, action: allowing({ word }) });
  return { seat, word: word.trim(), waitingFor, isDeclined: false };
}

export function afterVote(proposal: Proposal | null, seat: number, word: string, agree: boolean): Proposal {
  if (proposal?.word !== word || !proposal.waitingFor.includes(seat)) throw refusal('STALE', SERVER.noProposal);
  const waitingFor = agree ? proposal.waitingFor.filter((other) => other !== seat) : [];
  return { ...proposal, waitingFor, isDeclined: !agree };
}

export const agreedAction = (proposal: Proposal): ChainAction | null =>
  proposal.waitingFor.length === 0 && !proposal.isDeclined ? allowing(proposal) : null;

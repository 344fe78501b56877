import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SHARED_ADDRESS } from '../client/remote/requests';
import { Dialog } from './dialog';

function Instructions({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <div class="prose" tabIndex={0} role="region" aria-label="Instructions">
        <h3>The board game</h3>
        <ul>
          <li>Take turns to lay a word across or down. The first covers the star, and the rest join what is there.</li>
          <li>Every word that you form must be in the dictionary. A wrong try costs nothing.</li>
          <li>
            Tiles score their value. <b>2L</b> and <b>3L</b> multiply a letter, <b>2W</b> and <b>3W</b> the word, and
            using all seven tiles earns 50 more (35 in Friends).
          </li>
          <li>Instead of a word, you can exchange tiles or skip your turn.</li>
          <li>
            The game ends when the bag and one rack are empty, or when everyone has had three turns in a row with no
            score, as by skipping or exchanging. Leftover tiles then count.
          </li>
        </ul>
        <h3>Laying tiles</h3>
        <ul>
          <li>Drag a tile to a square, or tap a tile and then a square.</li>
          <li>Or choose a square, once for across and again for down, and then type or tap your tiles.</li>
          <li>Type the whole word, or only your own tiles: typing passes over those that are down.</li>
          <li>Type a tile such as CH as its letters. An accent that no tile has is dropped.</li>
          <li>Or fill in the word, row, column and direction. An empty word skips your turn.</li>
          <li>
            On the board, the arrow keys move, <kbd>Space</kbd> turns, <kbd>Backspace</kbd> takes a tile back,{' '}
            <kbd>Esc</kbd> takes them all, and <kbd>Enter</kbd> plays. <kbd>Shift</kbd> with a letter uses a blank.
          </li>
        </ul>
        <h3>Challenges and clocks</h3>
        <ul>
          <li>
            With challenges, any word can be laid. Before moving, the next player may challenge it, and a bad play comes
            off.
          </li>
          <li>
            With clocks, each started minute of overtime costs 10 points. If your overtime runs out too, you lose.
          </li>
        </ul>
        {SHARED_ADDRESS !== undefined && (
          <>
            <h3>Playing with a friend</h3>
            <ul>
              <li>
                Send the link, or show its QR code. The game starts when every seat is taken, and has no hints or undo.
              </li>
              <li>
                Your seat belongs to this browser. You can close the page and come back, but a clock keeps running.
              </li>
            </ul>
          </>
        )}
        <h3>The word finder</h3>
        <ul>
          <li>
            Choose a square, once for across and again for down, and type. Then type your rack, with ? for a blank.
          </li>
          <li>
            A long press on a tile, or <kbd>?</kbd>, makes it a blank. <kbd>Backspace</kbd> rubs out, and{' '}
            <kbd>Enter</kbd> goes to the rack.
          </li>
          <li>
            Choose a play to see it. Play it lays it and keeps your other tiles, so that you can follow a real game.
          </li>
          <li>Equity is a play's score plus the worth of the tiles that it keeps, its leave.</li>
        </ul>
        <h3>Keeping score</h3>
        <ul>
          <li>
            Tap the square where the word starts, and again for down. Type the whole word, and tap any letter that is a
            blank.
          </li>
          <li>
            Edit, beside a move, mends it, removes it, changes its player or its challenge, or inserts a forgotten turn
            before it. Later turns keep their players, and are scored afresh.
          </li>
          <li>Penalty takes points for overtime or an overdraw. Finish checks and counts the leftover tiles.</li>
        </ul>
        <h3>Word chain</h3>
        <ul>
          <li>Each word starts with the last letter of the one before, and none may repeat.</li>
          <li>If your time runs out, you lose. A word that nothing can follow wins at once.</li>
          <li>At one screen, you can ask for a hint, and agree to allow a word that the game does not know.</li>
          <li>When the session ends, the higher score wins.</li>
        </ul>
      </div>
      <div class="buttons">
        <button class="primary" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}

export function InstructionsButton(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class="quiet" onClick={() => setOpen(true)}>
        Instructions
      </button>
      {isOpen && <Instructions onClose={() => setOpen(false)} />}
    </>
  );
}

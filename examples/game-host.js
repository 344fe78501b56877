// A small game host. It keeps the one real Game, and players get only their own view of it.
// Messages here are JSON text passed to functions; in your program they would cross a socket.
// Run it with: node examples/game-host.js
const { bestPlay, Board, Game } = require('scrabble-kit');

function createHost(players) {
  // It has no seed, since a player could search for one and learn every tile.
  const game = new Game({ players });
  return {
    look: (seat) => JSON.stringify(game.viewFor(seat)),
    move(seat, message) {
      if (seat !== game.turn) return JSON.stringify({ ok: false, message: 'It is not your turn.' });
      const move = JSON.parse(message);
      const verdict = game.check(move);
      // A refusal is safe to send to the mover. An accepted turn has their rack, so it stays here.
      if (!verdict.ok) return JSON.stringify(verdict);
      game.play(move);
      return JSON.stringify({ ok: true });
    },
  };
}

/** A player that knows nothing but its view, and answers with tiles as a drag-and-drop board would. */
function chooseTiles({ grid, rack }) {
  const board = Board.parse(grid.map((row) => row.map((tile) => tile ?? '.').join('')).join('\n'));
  const play = bestPlay(board, rack);
  if (!play) return { pass: true };
  const [down, across] = play.direction === 'down' ? [1, 0] : [0, 1];
  return [...play.word]
    .map((tile, at) => ({
      row: play.row + at * down,
      column: play.column + at * across,
      tile,
      blank: play.blanks.includes(at),
    }))
    .filter(({ row, column }) => grid[row][column] === null);
}

const host = createHost(['Ann', 'Bob']);
const viewOf = (seat) => JSON.parse(host.look(seat));

console.log('Bob, out of turn:', host.move(1, '"-"'));
console.log('A spectator sees the rack:', viewOf(null).rack);

while (!viewOf(null).result) {
  const { turn } = viewOf(null);
  const answer = JSON.parse(host.move(turn, JSON.stringify(chooseTiles(viewOf(turn)))));
  if (!answer.ok) throw new Error(answer.message);
}

const { players, moves } = viewOf(null);
console.log(`After ${moves.length} moves: ${players.map(({ name, score }) => `${name} ${score}`).join(', ')}.`);

// Visits each screen and dialog in one language, and lists what does not fit. SCREENSHOTS names a folder for pictures.
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { ANALYSIS_TEXT } from '../../src/messages/page/analysis-board';
import { CARDS_TEXT, READY_LIST_NAMES } from '../../src/messages/page/cards';
import { CHAIN_TEXT } from '../../src/messages/page/chain';
import { COMMON_TEXT } from '../../src/messages/page/common';
import { DUPLICATE_TEXT } from '../../src/messages/page/duplicate';
import { FINDER_TABS, FINDER_TEXT, POSITIONS_TEXT, PREMIUM_EDITOR } from '../../src/messages/page/finder';
import { GAME_TEXT } from '../../src/messages/page/game';
import { KEEP_TEXT } from '../../src/messages/page/keep';
import { ONLINE_TEXT } from '../../src/messages/page/online';
import { PUZZLE_TEXT } from '../../src/messages/page/puzzle';
import { ARBITER_TEXT, ROOM_TEXT, SHEET_TEXT } from '../../src/messages/page/room';
import { BACKUP_TEXT, SAVING_TEXT } from '../../src/messages/page/saving';
import { SETUP_TEXT } from '../../src/messages/page/setup';
import { START_TEXT } from '../../src/messages/page/start';
import { STUDY_TEXT } from '../../src/messages/page/study';
import { WORDS_TEXT } from '../../src/messages/page/words';
import { chooseFile, fill, press } from './browser';

/** Runs in the page. */
function misfits() {
  const width = document.documentElement.clientWidth;
  const root = document.querySelector('dialog[open]') ?? document.body;
  const controls = [...root.querySelectorAll<HTMLElement>('button, .button, label, summary, th')];
  const isClipped = (control: HTMLElement) => {
    if (!control.innerText || !control.checkVisibility({ visibilityProperty: true })) return false;
    const { left, right } = control.getBoundingClientRect();
    const card = control.closest('.card, dialog')?.getBoundingClientRect() ?? { left: 0, right: width };
    // Measured as text too, since a badge may stand out from a button's corner.
    const text = document.createRange();
    text.selectNodeContents(control);
    const overflows = control.scrollWidth > control.clientWidth + 1 && text.getBoundingClientRect().right > right;
    return overflows || left < card.left - 1 || right > card.right + 1;
  };
  const ignored = '.slot, .visually-hidden, .unread';
  return [
    ...([document.documentElement, root].some((each) => each.scrollWidth > each.clientWidth)
      ? ['scrolls sideways']
      : []),
    ...controls.filter((each) => !each.closest(ignored) && isClipped(each)).map((each) => `clipped: ${each.innerText}`),
  ];
}

/** Runs in the page. Text that a field or an ellipsis cuts off, and words that are broken across lines. */
function cutText() {
  const root = document.querySelector('dialog[open]') ?? document.body;
  const isShown = (each: Element) =>
    each.checkVisibility({ visibilityProperty: true }) && !each.closest('.visually-hidden, .aside');
  const pen = document.createElement('canvas').getContext('2d')!;
  const arrowWidth = 16;
  const found: string[] = [];
  for (const each of [...root.querySelectorAll<HTMLElement>('*')].filter(isShown)) {
    const { paddingLeft, paddingRight, textOverflow } = getComputedStyle(each);
    const isSelect = each instanceof HTMLSelectElement;
    if (isSelect || each instanceof HTMLInputElement) {
      const text = isSelect ? (each.selectedOptions[0]?.text ?? '') : each.placeholder;
      const room = each.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - (isSelect ? arrowWidth : 0);
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(each, isSelect ? null : '::placeholder');
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      if (text && pen.measureText(text).width > room + 1) found.push(`cut off: ${text}`);
      continue;
    }
    if (textOverflow === 'ellipsis' && each.scrollWidth > each.clientWidth) found.push(`cut off: ${each.innerText}`);
    for (const node of [...each.childNodes].filter((child) => child instanceof Text)) {
      // What has a slash is an address or a position, which may break anywhere.
      for (const { 0: word, index } of node.data.matchAll(/(?<!\/\S*)\p{L}{2,}/gu)) {
        const range = document.createRange();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(`broken: ${word}`);
      }
    }
  }
  return found;
}

/** Saves a picture of what is on show, and checks it. */
type Look = (name: string) => Promise<void>;
type Stage = (page: Page, look: Look, open: (address: string) => Promise<Page>) => Promise<void>;

const go = (page: Page, route: string) => page.goto(new URL(`#/${route}`, page.url()).href);
const appears = (page: Page, selector: string) => page.locator(selector).first().waitFor();
const confirm = (page: Page) => page.locator('dialog[open] .primary').last().click();

async function lookAtDialog(page: Page, look: Look, name: string) {
  await appears(page, 'dialog[open]');
  await look(name);
  await page.keyboard.press('Escape');
  await page.locator('dialog[open]').waitFor({ state: 'detached' });
}

async function visitDialog(page: Page, look: Look, button: string, name: string) {
  await press(page, button);
  await lookAtDialog(page, look, name);
}

const start: Stage = async (page, look) => {
  await appears(page, '.hero');
  await look('start');
  await page.locator('.bar .language').click();
  await lookAtDialog(page, look, 'languages');
  await visitDialog(page, look, COMMON_TEXT.instructions, 'instructions');
  await visitDialog(page, look, BACKUP_TEXT.backUp, 'backup');
  await visitDialog(page, look, ONLINE_TEXT.otherDevice, 'devices');
  await go(page, `device/${'k'.repeat(40)}`);
  await appears(page, '.setup');
  await look('device-link');
  await go(page, 'game/gone');
  await appears(page, '[role="alert"]');
  await look('cannot-open');
};

const boardGame: Stage = async (page, look) => {
  await go(page, 'game');
  await fill(page, {
    [SETUP_TEXT.playerName({ number: 1 })]: 'Ann',
    [SETUP_TEXT.playerIs({ number: 2 })]: 'casual',
    [SETUP_TEXT.rules]: 'tournament',
    [SETUP_TEXT.dealNumberOptional]: '7',
  });
  await look('game-setup');
  await fill(page, { [SETUP_TEXT.challenges]: 'double', [SETUP_TEXT.minutesEach]: '25' });
  await press(page, SETUP_TEXT.begin);
  await appears(page, '.game');
  await look('game');
  await press(page, COMMON_TEXT.hint);
  await appears(page, '.play-score');
  await look('game-laid');
  await page.locator('.actions > .primary').click();
  await appears(page, '.offer');
  await look('game-reply');
  await page.locator('.offer').click();
  await lookAtDialog(page, look, 'game-challenge');
  await visitDialog(page, look, GAME_TEXT.swap, 'game-swap');
  await visitDialog(page, look, GAME_TEXT.pass, 'game-pass');
  await fill(page, { [COMMON_TEXT.word]: 'zzzzzzzzzzzzzzz' });
  await appears(page, '.status.bad');
  await look('game-refusal');
  await press(page, GAME_TEXT.menu);
  await look('game-menu');
  await page.locator('.menu-items').getByRole('button', { name: GAME_TEXT.resign, exact: true }).click();
  await look('game-resign');
  await confirm(page);
  await appears(page, '.outcome');
  await look('game-over');

  await page.getByRole('link', { name: COMMON_TEXT.reviewGame }).click();
  await appears(page, '.step');
  await look('review');
  await press(page, STUDY_TEXT.analyseTurn);
  await page.locator('.moves tbody button').first().click();
  await appears(page, '.reason');
  await press(page, ANALYSIS_TEXT.stop);
  await look('analysis');
  await press(page, ANALYSIS_TEXT.playOn);
  await appears(page, '.side-line');
  await look('side-line');
  await go(page, 'progress');
  await appears(page, '.losses');
  await look('progress');
};

const scorekeeper: Stage = async (page, look) => {
  await go(page, 'scores');
  await appears(page, '.setup');
  await look('scores-setup');
  await press(page, SETUP_TEXT.begin);
  await fill(page, { [COMMON_TEXT.word]: 'tata' });
  await look('scores-entry');
  await page.locator('.entry-form .primary').click();
  await appears(page, '.correct');
  await look('scores');
  await visitDialog(page, look, KEEP_TEXT.exchange, 'scores-exchange');
  await visitDialog(page, look, KEEP_TEXT.challenge, 'scores-challenge');
  await visitDialog(page, look, KEEP_TEXT.penalty, 'scores-penalty');
  await visitDialog(page, look, KEEP_TEXT.finish, 'scores-finish');
  await page.locator('.correct').click();
  await look('scores-edit');
};

const chain: Stage = async (page, look) => {
  await go(page, 'chain');
  await appears(page, '.setup');
  await look('chain-setup');
  await press(page, SETUP_TEXT.begin);
  await fill(page, { [CHAIN_TEXT.yourWord]: 'tzzta' });
  await page.locator('.reply form .primary').click();
  await appears(page, '.offers');
  await look('chain');
  await visitDialog(page, look, COMMON_TEXT.giveUp, 'chain-give-up');
  await press(page, CHAIN_TEXT.endSession);
  await look('chain-end');
  await confirm(page);
  await appears(page, '.outcome');
  await look('chain-over');
};

const wordTools: Stage = async (page, look) => {
  await go(page, 'find');
  await fill(page, { [FINDER_TEXT.rack]: 'retinas' });
  await appears(page, '.moves');
  await look('finder');
  for (const [name, label] of Object.entries(FINDER_TABS)) {
    await page.locator('.tabs').getByRole('button', { name: label, exact: true }).click();
    await look(`finder-${name}`);
  }
  await visitDialog(page, look, POSITIONS_TEXT.newPosition, 'finder-new');
  await page.locator('.tabs').getByRole('button', { name: FINDER_TABS.position, exact: true }).click();
  await press(page, PREMIUM_EDITOR.edit);
  await look('finder-premiums');
  await press(page, FINDER_TEXT.done);
  await go(page, 'words');
  await fill(page, { [WORDS_TEXT.wordOrTiles]: 'radio' });
  await appears(page, '.word-list');
  await look('look-up');
  await go(page, 'lists');
  await chooseFile(page, WORDS_TEXT.chooseWordList, 'club.txt', 'radio\ntata\nx\nb4\n');
  await appears(page, '.status.good');
  await look('lists');
  await go(page, 'game');
  await fill(page, { [SETUP_TEXT.playerIs({ number: 2 })]: 'casual', [SETUP_TEXT.edition]: 'swedish' });
  await look('list-needed');
  await visitDialog(page, look, WORDS_TEXT.addList, 'list-dialog');
};

const duplicate: Stage = async (page, look) => {
  await go(page, 'duplicate');
  await page.getByLabel(DUPLICATE_TEXT.club).waitFor();
  await look('duplicate-setup');
  await go(page, 'duplicate/same/edition=english&seconds=600&seed=7&variant=7-and-8');
  await press(page, DUPLICATE_TEXT.start);
  await appears(page, '.rack');
  await look('duplicate-round');
  await press(page, GAME_TEXT.pass);
  await page.getByRole('dialog').getByRole('button', { name: GAME_TEXT.pass }).click();
  await appears(page, '.comparison');
  await look('duplicate-result');
};

const training: Stage = async (page, look) => {
  await go(page, 'puzzle');
  await press(page, PUZZLE_TEXT.hint);
  await look('puzzle');
  await press(page, PUZZLE_TEXT.showAnswer);
  await appears(page, '.puzzle-news .status');
  await look('puzzle-answer');
  await go(page, 'cards');
  await press(page, READY_LIST_NAMES.twos);
  await appears(page, '.status.good');
  await look('cards');
  await press(page, CARDS_TEXT.studyThese);
  await appears(page, '.card-question');
  await look('card');
  await press(page, CARDS_TEXT.giveUp);
  await appears(page, '.card-answers');
  await look('card-answers');
};

const hosted: Stage = async (page, look, open) => {
  await go(page, 'online');
  await fill(page, { [ONLINE_TEXT.yourName]: 'Ann', [ONLINE_TEXT.timeForEachTurn]: '3' });
  await look('hosted-setup');
  await press(page, SETUP_TEXT.getLink);
  const link = await page.getByLabel(ONLINE_TEXT.sendThisLink, { exact: true }).inputValue();
  await look('hosted-waiting');
  const friend = await open(link);
  await fill(friend, { [ONLINE_TEXT.yourName]: 'Bob' });
  await press(friend, ONLINE_TEXT.joinGame);
  await appears(page, '.game');
  await look('hosted');
  await visitDialog(page, look, ONLINE_TEXT.messages, 'hosted-messages');
  await visitDialog(page, look, ONLINE_TEXT.linkForSpectators, 'hosted-spectators');
  await press(page, GAME_TEXT.menu);
  await look('hosted-menu');
  await go(friend, 'online');
  await press(friend, SETUP_TEXT.getLink);
  await page.goto(await friend.getByLabel(ONLINE_TEXT.sendThisLink, { exact: true }).inputValue());
  await appears(page, '.join');
  await look('hosted-invitation');
};

const room: Stage = async (page, look, open) => {
  await go(page, 'room');
  await fill(page, { [ONLINE_TEXT.yourName]: 'Ann' });
  await look('room-setup');
  await press(page, ROOM_TEXT.open);
  const link = await page.getByLabel(ONLINE_TEXT.sendThisLink, { exact: true }).inputValue();
  const friend = await open(link);
  await fill(friend, { [ONLINE_TEXT.yourName]: 'Bob' });
  await press(friend, ONLINE_TEXT.joinGame);
  await press(page, ARBITER_TEXT.start({ number: 1 }));
  await appears(page, '.large-rack');
  await look('room-host');
  await press(page, ARBITER_TEXT.close);
  await look('room-close');
  await confirm(page);
  await page.getByRole('button', { name: SHEET_TEXT.print }).waitFor();
  await look('room-result');
  await visitDialog(page, look, ARBITER_TEXT.removePlayer({ name: 'Bob' }), 'room-remove');
  await visitDialog(page, look, ARBITER_TEXT.end, 'room-end');
  await go(friend, 'room');
  await press(friend, ROOM_TEXT.open);
  await page.goto(await friend.getByLabel(ONLINE_TEXT.sendThisLink, { exact: true }).inputValue());
  await appears(page, '.join');
  await look('room-invitation');
};

const savedGames: Stage = async (page, look) => {
  await go(page, '');
  await appears(page, '.saved [aria-busy="false"] .row-tool');
  await page.getByRole('button', { name: START_TEXT.playComputer }).waitFor();
  await look('games');
  await press(page, SAVING_TEXT.select);
  await press(page, SAVING_TEXT.selectAll);
  await look('games-selected');
  await page.locator('.selecting button').last().click();
  await lookAtDialog(page, look, 'games-delete');
};

export async function tour(language: string, open: (address: string) => Promise<Page>) {
  const page = await open('');
  const found: string[] = [];
  let count = 0;
  const look: Look = async (name) => {
    await page.evaluate(() => document.querySelectorAll('details').forEach((each) => (each.open = true)));
    if (process.env.SCREENSHOTS) {
      const path = join(process.env.SCREENSHOTS, `${language}-${String(++count).padStart(2, '0')}-${name}.png`);
      const isOverlaid = (await page.locator('dialog[open], .menu-backdrop').count()) > 0;
      if (!isOverlaid) await page.evaluate(() => scrollTo(0, 0));
      await page.screenshot({ path, fullPage: !process.env.FIRST_SCREEN && !isOverlaid, animations: 'disabled' });
    }
    const faults = [...(await page.evaluate(misfits)), ...(await page.evaluate(cutText))];
    found.push(...faults.map((fault) => `${name}: ${fault}`));
  };
  for (const stage of [start, boardGame, scorekeeper, chain, wordTools, training, duplicate, hosted, room, savedGames])
    await stage(page, look, open);
  return found;
}

// A server names its computer players in English, and each reader sees those names in their own language.
import { say, type Text } from '../../../messages/message';
import { BOT_NAMES } from '../../../messages/session';

/** Any other name stays as it is. A second "Casual bot" is "Casual bot 2". */
export function shownName(name: string): string {
  const [, stem, number = ''] = /^(.*?)( \d+)?$/s.exec(name) ?? [];
  const bot = Object.values(BOT_NAMES).find(({ english }) => english === stem);
  return bot ? say(bot) + number : name;
}

export function withShownNames(text: Text): Text {
  if (typeof text === 'string') return shownName(text);
  if (!('key' in text)) return text.map(withShownNames);
  const params = Object.entries(text.params ?? {});
  const shown = params.map(([name, value]) => [name, typeof value === 'number' ? value : withShownNames(value)]);
  return { ...text, params: Object.fromEntries(shown) };
}

// The ways to write a number in a title.

// prettier-ignore
const UNITS = ['Zero', 'One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine', 'Ten', 'Eleven', 'Twelve',
  'Thirteen', 'Fourteen', 'Fifteen', 'Sixteen', 'Seventeen', 'Eighteen', 'Nineteen'];
const TENS = ['', '', 'Twenty', 'Thirty', 'Forty', 'Fifty', 'Sixty', 'Seventy', 'Eighty', 'Ninety'];
const ROMAN_UNITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];
// prettier-ignore
const ODD_ORDINALS: Record<string, string> = { One: 'First', Two: 'Second', Three: 'Third', Five: 'Fifth', Eight: 'Eighth',
  Nine: 'Ninth', Twelve: 'Twelfth' };
const LARGEST_SEQUEL = 13;

function inWords(number: number): string {
  if (number < 20) return UNITS[number];
  if (number < 100) return TENS[Math.floor(number / 10)] + (number % 10 ? `-${UNITS[number % 10]}` : '');
  const [size, name] = number < 1000 ? [100, 'Hundred'] : [1000, 'Thousand'];
  const rest = number % size;
  return `${inWords(Math.floor(number / size))} ${name}${rest ? `${rest < 100 ? ' and' : ''} ${inWords(rest)}` : ''}`;
}

/** A year is said in two halves. */
function spoken(number: number): string[] {
  const isYear = number > 1000 && number < 3000 && number % 100 >= 10;
  const words = inWords(number);
  return [
    ...(isYear ? [`${inWords(Math.floor(number / 100))} ${inWords(number % 100)}`] : []),
    words,
    words.replace(' and', ''),
    words.replace(/^One /, 'A '),
  ];
}

const roman = (number: number): string => 'X'.repeat(Math.floor(number / 10)) + ROMAN_UNITS[number % 10];

function ordinals(number: number): string[] {
  const word = inWords(number).replace(/\w+$/, (last) => ODD_ORDINALS[last] ?? `${last.replace(/y$/, 'ie')}th`);
  return [word, number + word.slice(-2)];
}

const SMALL = Array.from({ length: 99 }, (_, at) => at + 1);
const WORDS = new Map(SMALL.map((number) => [inWords(number).toLowerCase(), number]));
const ROMAN = new Map(SMALL.slice(0, LARGEST_SEQUEL).map((number) => [roman(number), number]));
const ORDINALS = new Map(SMALL.flatMap((number) => ordinals(number).map((form) => [form.toLowerCase(), number])));

/** A Roman numeral comes last in a title, or in a part of one. */
function formsOf(word: string, before: string, after: string): string[] {
  const ordinal = ORDINALS.get(word.toLowerCase());
  if (ordinal) return ordinals(ordinal);
  const mayBeRoman = before !== '' && /^($|:| -)/.test(after);
  const isPronoun = word === 'I' && !/(Part|Episode|Vol\.?) $/.test(before);
  const number = /^[1-9][\d,]{0,5}$/.test(word)
    ? Number(word.replaceAll(',', ''))
    : (WORDS.get(word.toLowerCase()) ?? (mayBeRoman && !isPronoun ? ROMAN.get(word) : undefined));
  if (!number) return [];
  return [String(number), ...(mayBeRoman && number <= LARGEST_SEQUEL ? [roman(number)] : []), ...spoken(number)];
}

/** The title with its numbers as digits, as Roman numerals and as words. */
export function withOtherNumerals(title: string): string[] {
  const words = [...title.matchAll(/(?<![\p{L}\d'.])(\d+(,\d{3}|st|nd|rd|th)?|\p{L}+(?<=ty)-\p{L}+|\p{L}+)(?![\p{L}\d']|\.\d)/gu)];
  // From the right, so that each change leaves the places of the others as they were.
  return words.reduceRight(
    (titles, { 0: word, index }) => {
      const end = index + word.length;
      const forms = formsOf(word, title.slice(0, index), title.slice(end));
      return [...titles, ...titles.flatMap((each) => forms.map((form) => each.slice(0, index) + form + each.slice(end)))];
    },
    [title],
  );
}

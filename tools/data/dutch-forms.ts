// Regular forms that OpenTaal lists for some words and not for others. Each is added only where the list shows the class.

const PARTICLES = (
  'aan achter af bij binnen buiten dicht door in klaar langs los mee na neer om onder op open over rond samen schoon ' +
  'tegen terug thuis toe uit vast voor voorbij vrij weg'
).split(' ');

/** The stems that an infinitive could have: werken, pakken, halen, leven. The list tells which is real. */
function possibleStems(infinitive: string): string[] {
  const bare = infinitive.slice(0, -2);
  if (/([^aeiou])\1$/.test(bare)) return [bare.slice(0, -1)];
  const long = bare.replace(/(?<![aeiou])([aeou])([^aeiouwx])$/, '$1$1$2');
  // Only an unstressed E, as in wandelen, stays single.
  const stems = /[aeiou].*[^aeiou]e[lmnr]$/.test(bare) ? [bare, long] : [long];
  return stems.map((stem) => stem.replace(/v$/, 'f').replace(/z$/, 's'));
}

/** A weak separable verb's joined forms ("dat hij thuiswerkt"), if its participle (thuisgewerkt) is listed. */
function separableForms(word: string, listed: ReadonlySet<string>): string[] {
  const particles = word.endsWith('en') ? PARTICLES.filter((particle) => word.startsWith(particle)) : [];
  return particles.flatMap((particle) =>
    possibleStems(word.slice(particle.length)).flatMap((stem) =>
      ['t', 'd'].flatMap((sound) => {
        const ending = (letter: string): string => (stem.endsWith(letter) ? stem : stem + letter);
        const forms = [stem, ending('t'), `${stem}${sound}e`, `${stem}${sound}en`];
        const isVerb = listed.has(`${particle}ge${ending(sound)}`) && forms.every((form) => listed.has(form));
        return isVerb ? forms.map((form) => particle + form) : [];
      }),
    ),
  );
}

/** A diminutive's plural, if the noun that it comes from is listed. */
function diminutivePlural(word: string, listed: ReadonlySet<string>): string[] {
  const nouns = [/je$/, /[tp]je$/, /etje$/, /.etje$/].map((ending) => word.replace(ending, ''));
  return /[^i]je$/.test(word) && nouns.some((noun) => noun.length > 2 && listed.has(noun)) ? [`${word}s`] : [];
}

export function withRegularForms(entries: readonly string[]): string[] {
  const listed = new Set(entries);
  return entries.flatMap((word) => [word, ...separableForms(word, listed), ...diminutivePlural(word, listed)]);
}

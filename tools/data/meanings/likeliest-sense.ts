// Guesses the everyday sense of a word. WordNet orders senses by their counts in a small sample of adult prose,
// so where the counts are tiny its first sense is an accident: a tiger is "a fierce or audacious person".
import { TOPICS, type Sense } from './wordnet-files';

/** A first sense that was counted this often is believed. */
const TRUSTED_USES = 5;

/** The animal comes before its meat, and the fruit before its tree. */
const TOPIC_SCORES: Readonly<Record<number, number>> = {
  [TOPICS.animal]: 2.2,
  [TOPICS.food]: 1.9,
  [TOPICS.artifact]: 1.4,
  [TOPICS.body]: 1.4,
  [TOPICS.object]: 1.4,
  [TOPICS.plant]: 1.2,
};
const SCORES = { perLogUse: 1.2, perLogKind: 0.5, mainSpelling: 1.2, first: 0.6, perPlace: -0.15, labelled: -1.5, byProduct: -2 };

const BY_PRODUCT = /^(the )?([\w-]+ ){0,4}(flesh|meat|fur|wood|pelt) (of|from)\b/;
const ABSTRACT_ENDING = /^.{4,}(tion|ness|ity|ance|ence|ism|ment)$/;
const DOER_ENDING = /^.{3,}(er|or|ist|man)$/;
const COARSE_LABELS = ['obscenity', 'ethnic slur', 'disparagement'];
const COARSE_GLOSS = /\b(offensive (term|name|slang)|obscene (term|word)|vulgar (slang|term)|slang for sexual|(street|slang) names?|derogatory (term|name)|ethnic slur|racial slur)/;
const SEXUAL_GLOSS = /^(have|engage in) sexual intercourse|^masturbate|foreplay|sexually excit|excited \(especially sexually|sexual impropriety|^a prostitute|strong sexual (appeal|desire)/;

export function isCoarse({ labels, gloss }: Sense): boolean {
  return labels.some((label) => COARSE_LABELS.includes(label)) || COARSE_GLOSS.test(gloss) || SEXUAL_GLOSS.test(gloss);
}

export function isThing({ topic }: Sense): boolean {
  return topic in TOPIC_SCORES;
}

function score(sense: Sense, place: number): number {
  return (
    (TOPIC_SCORES[sense.topic] ?? 0) +
    SCORES.perLogUse * Math.log1p(sense.uses) +
    SCORES.perLogKind * Math.log1p(sense.kinds) +
    (sense.spellings[0] === sense.spelling ? SCORES.mainSpelling : 0) +
    (place === 0 ? SCORES.first : SCORES.perPlace * place) +
    (sense.labels.length > 0 ? SCORES.labelled : 0) +
    (BY_PRODUCT.test(sense.gloss) ? SCORES.byProduct : 0)
  );
}

/** Only a thing displaces the first sense. A doer may be a tool, but a weaver is a person before it is a bird. */
function mayDisplace(first: Sense, other: Sense): boolean {
  if (first.uses >= TRUSTED_USES || (!isThing(first) && ABSTRACT_ENDING.test(first.spelling))) return false;
  const isDoer = first.topic === TOPICS.person && DOER_ENDING.test(first.spelling);
  return isDoer ? other.topic === TOPICS.artifact : isThing(other);
}

/** A coarse sense is taken only if there is no other. */
export function likeliestSense(senses: readonly Sense[]): Sense {
  const polite = senses.filter((sense) => !isCoarse(sense));
  if (polite.length === 0) return senses[0];
  const scored = polite.map((sense, place) => ({ sense, score: place === 0 || mayDisplace(polite[0], sense) ? score(sense, place) : -Infinity }));
  return scored.reduce((best, each) => (each.score > best.score ? each : best)).sense;
}

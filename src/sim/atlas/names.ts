// Made-up languages. Each has a homeland, and names are seeded by where they lie, so most hold at another Detail.
import { range } from '../../core/arrays.ts';
import { Random } from '../../core/random.ts';
import { dot, fromLonLat, type LonLat, type Vector } from '../../core/vector.ts';

/** Sounds that start a syllable, vowels, sounds that may close one, and endings of words. */
const FAMILIES = [
  ['b d f g h k r s t v sk st thr br', 'a e i o u ei', 'r n l rn ld', 'heim vik dal gard und mar sund'],
  ['b c d g l m n r t br gl dr rh gw', 'a e i o y ae', 'n r l', 'wyn dor mor eth an ach ion'],
  ['c f l m n p r s t v qu fl', 'a e i o u au', 'r n l s', 'ia um ona entia is ara ica'],
  ['b d h j kh m n q r s sh z', 'a a i u aa', 'r l m z', 'ar im ad ah un ir abad'],
  ['h k m n r s sh t y ts', 'a e i o u', '', 'mura kawa shi to mi ra no'],
  ['b k l m n t z mb ng nd w', 'a e i o u', '', 'ngo la mbe zi we nda ni'],
  ['b d k l m p r s v z br kr sl', 'a e i o u', 'r l s', 'ov ska grad ets in ava ice'],
  ['h k l m n p r t w', 'a e i o u ai oa', '', 'nui loa ki ha rua na iti'],
  ['ch c m n p t x y z tl hu', 'a e i o', 'l n c', 'tlan pec co tla pan al atl'],
  ['b ch d g k s t y z', 'a e i o u', 'r n l z', 'kent gan tai lik bek dag su'],
  ['h j k l m n p r s t v', 'a e i o u aa uo', 'l r n', 'la nen mi sto kka vi ri'],
  ['bh d g j k m n p r s v ch', 'a a i u e', 'n r', 'pur gar ati esh ali ana ore'],
  ['d k l m n p r s t th ph', 'a e i o y', 'r n', 'os ea ikon ene is aia os'],
  ['b d f h l m r s t w br cr', 'a e i o ea', 'l n r ck', 'ford ton wick ham by mere ley'],
].map((family) => family.map((sounds) => sounds.split(' ')));

const LANGUAGES = 28;
const HARD_TO_SAY = /[^aeiouy]{4}|[aeiouy]{3}|(.)\1\1|(..)\2/;
const RUDE_IN_ENGLISH = new RegExp(
  'fu[ck]|shit|cunt|nig|fag|rape|nazi|slut|cock|dick|twat|anus|anal|kike|spic|coon|paki|porn|cum|tit|piss|homo|' +
    'semen|penis|turd|poo',
);

interface Language {
  home: Vector;
  sounds: string[][];
}

export class Namer {
  private readonly random: Random;
  private readonly languages: Language[];
  private readonly taken = new Set<string>();

  constructor(random: Random) {
    this.random = random;
    const homes: Vector[] = [];
    const first = random.index(FAMILIES.length);
    this.languages = range(LANGUAGES).map((index) => {
      const home = random.bestOf(
        8,
        () => random.direction(),
        (point) => -Math.max(...homes.map((other) => dot(other, point)), -1),
      );
      homes.push(home);
      // Two languages of one family each drop some of its sounds.
      const sounds = FAMILIES[(first + index) % FAMILIES.length].map((list) =>
        list.filter((_, i) => i < 3 || random.next() < 0.8),
      );
      return { home, sounds };
    });
  }

  /** A word that no other feature has. */
  word(kind: string, place: LonLat): string {
    const point = fromLonLat(place);
    const { sounds } = this.languages.reduce((nearest, other) =>
      dot(other.home, point) > dot(nearest.home, point) ? other : nearest,
    );
    const [onsets, vowels, codas, endings] = sounds;
    const random = this.random.fork(`${kind} ${place.map((degrees) => Math.round(degrees / 3)).join()}`);
    const pick = (list: string[]): string => list[random.index(list.length)];
    for (let attempt = 0; ; attempt++) {
      const syllables = 1 + Number(random.next() < 0.6) + Math.floor(attempt / 25);
      const stem = range(syllables)
        .map(
          (i) =>
            (i === 0 && random.next() < 0.12 ? '' : pick(onsets)) +
            pick(vowels) +
            (random.next() < 0.3 ? pick(codas) : ''),
        )
        .join('');
      const ending = pick(endings);
      const word = stem + (/[aeiouy]$/.test(stem) && /^[aeiouy]/.test(ending) ? pick(onsets) : '') + ending;
      const isUnwanted = HARD_TO_SAY.test(word) || RUDE_IN_ENGLISH.test(word);
      if (word.length < 4 || word.length > 10 + attempt / 10 || isUnwanted || this.taken.has(word)) continue;
      this.taken.add(word);
      return word[0].toUpperCase() + word.slice(1);
    }
  }
}

# Function words and number words. They are never taken as ambiguous words, translations or parts of compounds.
# Words of place that shops use as nouns (top, back, front, side) are left out on purpose.
function_words:
  en: >
    a an the this that these those some any each every either neither no none all both another other such
    i you he she it we they me him her us them my your his its our their mine yours ours theirs one ones
    myself yourself himself herself itself ourselves themselves who whom whose which what whatever whichever
    something anything nothing everything someone anyone everyone there here where when whenever wherever why how
    be am is are was were been being have has had having do does did done can could may might must shall should will would
    cannot can't don't doesn't didn't isn't aren't wasn't won't not 's 're 've 'll 'd 'm
    and or but nor so yet if then than because while whether although though unless until since as also too very just only even
    of in on at to for from by with without within into onto upon over under above below between among through throughout
    about after before during against along across around behind beside besides beyond near per via toward towards up down out off
    more most less least much many few several own same
    zero two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty hundred thousand million
  sv: >
    en ett den det de denna detta dessa någon något några ingen inget inga varje alla allt
    jag du han hon vi ni man mig dig sig oss er dem min mitt mina din ditt dina sin sitt sina vår vårt våra dess deras hans hennes
    som vilken vilket vilka vad vem där här när hur är var vara varit har ha hade haft blir bli blev kan ska skall vill måste
    och eller men att om så än då inte ej också även av i på till för från med utan under över mellan genom mot efter ur hos
  fr: >
    le la les l' l un une des du de d' d au aux ce cet cette ces c' c chaque tout toute tous toutes
    je j' tu il elle on nous vous ils elles me m' te t' se s' s lui leur leurs y en mon ma mes sa son ses notre nos votre vos
    qui que qu' qu quoi dont où est sont être été était a ont avoir avait ne n' n pas plus très aussi
    et ou mais donc ni si comme quand à dans par pour sur sous avec sans entre vers chez
  es: >
    el la los las lo un una unos unas este esta estos estas ese esa esos esas cada todo toda todos todas
    yo tú él ella usted nosotros ellos ellas me te se le les nos mi mis tu tus su sus nuestro nuestra nuestros nuestras
    que qué quien cual donde cuando como es son ser fue era está están estar ha han haber hay no más muy también
    y e o u pero ni si de del a al en por para con sin sobre entre hacia desde hasta
  de: >
    der die das den dem des ein eine einen einem einer eines dieser diese dieses diesen diesem jeder jede jedes jeden alle kein keine
    ich du er sie es wir ihr man mich dich sich uns euch ihm ihn ihnen dir mein dein deine sein seine seinen ihre ihren unser unsere
    was wer wo wie wenn ist sind war waren hat haben wird werden wurde kann können muss soll nicht auch sehr noch nur
    und oder aber dass als so denn weil damit in im ins an am auf aus bei beim mit nach von vom vor zu zum zur für über unter durch ohne gegen um
  ja: の は が を に へ と で も や か な だ です ます た て し する ある いる れ られ この その これ それ から まで など ない お ご
  zh: 的 地 得 了 着 著 过 過 是 在 和 与 與 及 或 也 都 很 把 被 对 對 为 為 这 這 那 个 個 一个 一個 我 你 您 他 她 它 不 吗 嗎

# Lemmas that lemmatisers get wrong in shop texts. These plurals and past tenses are words of their own.
lemmas:
  en:
    {tights: tights, leggings: leggings, jeans: jeans, shorts: shorts, trousers: trousers, pants: pants, briefs: briefs,
     trunks: trunks, joggers: joggers, chinos: chinos, dungarees: dungarees, pyjamas: pyjamas, pajamas: pajamas,
     clothes: clothes, clothing: clothing, lining: lining, linings: lining, data: data,
     felt: felt, saw: saw, rose: rose, ground: ground, left: left, bit: bit, bare: bare, bespoke: bespoke, span: span, bore: bore,
     spoke: spoke, stole: stole, dove: dove, shot: shot, wound: wound, fell: fell, cola: cola, sepia: sepia, opera: opera}
  sv: {linne: linne, linnet: linne, linnen: linne, brett: bred}

# Full stops after these do not end a sentence.
abbreviations: approx max min no nr ca env incl inkl bzw ggf vs mr mrs ms dr st sq

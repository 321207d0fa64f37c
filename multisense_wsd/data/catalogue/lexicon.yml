# The words of the generated catalogue, as "English | Swedish | French | Spanish".
# A key with a dot is one sense of an ambiguous word. A list holds synonyms, which are drawn at random.
# Words in brackets belong to the phrase but translate nothing.

# singular/plural, then the gender (Swedish u or n, French and Spanish m or f; p after it for plural only).
# The plural may be left out where it adds -s or -es.
nouns:
  jacket.outer:
    - jacket | jacka/jackor u | veste f | chaqueta f
    - jacket | jacka/jackor u | veste f | cazadora f
  jacket.tailored: jacket | kavaj/kavajer u | blazer m | americana f
  jacket.life: jacket | flytväst/flytvästar u | brassière f | salvavidas/salvavidas m
  hat.brimmed: hat | hatt/hattar u | chapeau/chapeaux m | sombrero m
  hat.knitted: hat | mössa/mössor u | bonnet m | gorro m
  cap.peaked: cap | keps/kepsar u | casquette f | gorra f
  cap.lid: cap | kork/korkar u | bouchon m | tapón/tapones m
  vest.sleeveless: vest | linne/linnen n | débardeur m | camiseta f
  vest.waistcoat: vest | väst/västar u | gilet m | chaleco m
  shirt.formal: shirt | skjorta/skjortor u | chemise f | camisa f
  shirt.sport: shirt | tröja/tröjor u | maillot m | camiseta f
  tights.hosiery: tights p | strumpbyxor up | collant m | medias fp
  tights.sport: tights p | tights up | legging m | mallas fp
  top.garment: top | topp/toppar u | top m | top/tops m
  bottom.briefs: bottom | trosa/trosor u | culotte f | braga f
  heel.raised: heel | klack/klackar u | talon m | tacón/tacones m
  heel.foot: heel | häl/hälar u | talon m | talón/talones m
  lace.fabric: lace | spets/spetsar u | dentelle f | encaje m
  lace.cord: lace | snöre/snören n | lacet m | cordón/cordones m
  jersey.fabric: jersey | trikå/trikåer u | jersey m | punto m
  jersey.sport: jersey | tröja/tröjor u | maillot m | maillot/maillots m
  tie.neck: tie | slips/slipsar u | cravate f | corbata f
  tie.band: tie | knytband/knytband n | lien m | lazo m
  strap.garment: strap | axelband/axelband n | bretelle f | tirante m
  strap.belt: strap | rem/remmar u | sangle f | correa f
  size.clothes: size | storlek/storlekar u | taille f | talla f
  size.object: size | format/format n | format m | tamaño m
  cuff.sleeve: cuff | mudd/muddar u | poignet m | puño m
  cuff.leg: cuff | uppslag/uppslag n | revers/revers m | vuelta f
  cuff.bracelet: cuff | armring/armringar u | manchette f | brazalete m
  neck.collar: neck | krage/kragar u | col m | cuello m
  gold.metal: gold | guld/guld n | or m | oro m
  ring.jewel: ring | ring/ringar u | bague f | anillo m
  ring.fitting: ring | ring/ringar u | anneau/anneaux m | anilla f
  elastic.band: elastic | resår/resårer u | élastique m | goma f
  bag.carried: bag | väska/väskor u | sac m | bolso m
  bag.pouch: bag | påse/påsar u | pochette f | bolsa f
  cup.bra: cup | kupa/kupor u | bonnet m | copa f
  cup.drink: cup | mugg/muggar u | gobelet m | vaso m
  back.body: back | rygg/ryggar u | dos/dos m | espalda f
  fastener.buckle: fastener | spänne/spännen n | boucle f | hebilla f
  fastener.closure: fastener | knäppning/knäppningar u | fermeture f | cierre m
  fabric:
    - fabric | tyg/tyger n | tissu m | tejido m
    - fabric | material/material n | matière f | tejido m
  leather:
    - leather | läder/läder n | cuir m | piel f
    - leather | skinn/skinn n | cuir m | piel f
  zip:
    - zip | dragkedja/dragkedjor u | zip m | cremallera f
    - zip | blixtlås/blixtlås n | zip m | cremallera f
  slit:
    - slit | sprund/sprund n | fente f | abertura f
    - slit | slits/slitsar u | fente f | abertura f
  print:
    - print | tryck/tryck n | imprimé m | estampado m
    - print | mönster/mönster n | motif m | estampado m
  belt:
    - belt | skärp/skärp n | ceinture f | cinturón/cinturones m
    - belt | bälte/bälten n | ceinture f | cinturón/cinturones m
  logo: logo | logotyp/logotyper u | logo m | logotipo m
  swimsuit: swimsuit | baddräkt/baddräkter u | maillot de bain/maillots de bain m | bañador m
  t-shirt: t-shirt | t-shirt/t-shirtar u | t-shirt m | camiseta f
  dress: dress/dresses | klänning/klänningar u | robe f | vestido m
  skirt: skirt | kjol/kjolar u | jupe f | falda f
  trousers: trousers p | byxor up | pantalon m | pantalón/pantalones m
  sweater: sweater | jumper/jumprar u | pull m | suéter m
  bra: bra | behå/behåar u | soutien-gorge/soutiens-gorge m | sujetador m
  socks: socks p | strumpor up | chaussettes fp | calcetines mp
  boots: boots p | stövlar up | bottes fp | botas fp
  sandals: sandals p | sandaler up | sandales fp | sandalias fp
  shoes: shoes p | skor up | chaussures fp | zapatillas fp
  bottle: bottle | flaska/flaskor u | gourde f | botella f
  pocket: pocket | ficka/fickor u | poche f | bolsillo m
  hood: hood | huva/huvor u | capuche f | capucha f
  lining: lining | foder/foder n | doublure f | forro m
  lapel: lapel | slag/slag n | revers/revers m | solapa f
  button: button | knapp/knappar u | bouton m | botón/botones m
  sleeve: sleeve | ärm/ärmar u | manche f | manga f
  brim: brim | brätte/brätten n | bord m | ala/alas fe
  ribbon: ribbon | band/band n | ruban m | cinta f
  pompom: pompom | tofs/tofsar u | pompon m | pompón/pompones m
  visor: visor | skärm/skärmar u | visière f | visera f
  waist: waist | midja/midjor u | taille f | cintura f
  leg: leg | ben/ben n | jambe f | pernera f
  sole: sole | sula/sulor u | semelle f | suela f
  seam: seam | söm/sömmar u | couture f | costura f
  hem: hem | fåll/fållar u | ourlet m | dobladillo m
  frill: frill | volang/volanger u | volant m | volante m
  panel: panel | panel/paneler u | empiècement m | panel m
  stripe: stripe | rand/ränder u | rayure f | raya f
  compartment: compartment | fack/fack n | compartiment m | compartimento m
  handle: handle | handtag/handtag n | poignée f | asa/asas fe
  stone: stone | sten/stenar u | pierre f | piedra f
  whistle: whistle | visselpipa/visselpipor u | sifflet m | silbato m
  fit: fit | passform/passformer u | coupe f | corte m
  shade: shade | nyans/nyanser u | teinte f | tono m
  wool: wool | ull/ull u | laine f | lana f
  cotton: cotton | bomull/bomull u | coton m | algodón/algodones m
  silk: silk | siden/siden n | soie f | seda f
  nylon: nylon | nylon/nylon n | nylon m | nailon m
  polyester: polyester | polyester/polyester u | polyester m | poliéster m
  viscose: viscose | viskos/viskos u | viscose f | viscosa f
  cashmere: cashmere | kashmir/kashmir u | cachemire m | cachemira f
  tweed: tweed | tweed/tweed u | tweed m | tweed m
  straw: straw | strå/strån n | paille f | paja f
  felt: felt | filt/filtar u | feutre m | fieltro m
  suede: suede | mocka/mocka u | daim m | ante m
  canvas: canvas | kanvas/kanvas u | toile f | lona f
  steel: steel | stål/stål n | acier m | acero m
  silver: silver | silver/silver n | argent m | plata f
  foam: foam | skum/skum n | mousse f | espuma f

# Words that agree with a noun. Regular ones give their base form. The others give every form:
# English singular/plural, Swedish u/n/plural, French and Spanish m/f/mp/fp. A leading < puts the word before its noun.
adjectives:
  light.weight: light | lätt/lätt/lätta | léger/légère/légers/légères | ligero
  light.colour: light | ljus | clair | claro
  wide.broad: wide | bred/brett/breda | large | ancho
  wide.roomy: wide | vid/vitt/vida | ample | amplio
  soft.touch: soft | mjuk | doux/douce/doux/douces | suave
  soft.pliant: soft | mjuk | souple | flexible
  high.tall: high | hög | haut | alto
  high.rising: high | hög | montant | subido
  gold.colour: gold | gyllene/gyllene/gyllene | doré | dorado
  elastic.stretchy: elastic | elastisk | élastique | elástico
  perfect:
    - perfect | perfekt/perfekt/perfekta | parfait | perfecto
    - perfect | perfekt/perfekt/perfekta | idéal/idéale/idéaux/idéales | ideal
  modern:
    - modern | modern | moderne | moderno
    - modern | modern | moderne | actual
  durable:
    - durable | slitstark | résistant | resistente
    - durable | tålig | résistant | resistente
  narrow: narrow | smal | étroit | estrecho
  long: long | lång | long/longue/longs/longues | largo
  short: short | kort/kort/korta | court | corto
  large: large | stor | <grand | grande
  small: small | liten/litet/små | <petit | pequeño
  low: low | låg | bas/basse/bas/basses | bajo
  round: round | rund/runt/runda | rond | redondo
  open: open | öppen/öppet/öppna | ouvert | abierto
  flat: flat | platt/platt/platta | plat | plano
  warm: warm | varm | chaud | cálido
  thick: thick | tjock | épais/épaisse/épais/épaisses | grueso
  thin: thin | tunn/tunt/tunna | fin | fino
  sheer: sheer | skir | transparent | transparente
  shiny: shiny | blank | brillant | brillante
  dark: dark | mörk | foncé | oscuro
  neutral: neutral | neutral | neutre | neutro
  classic: classic | klassisk | classique | clásico
  elegant: elegant | elegant/elegant/eleganta | élégant | elegante
  comfortable: comfortable | bekväm | confortable | cómodo
  practical: practical | praktisk | pratique | práctico
  compact: compact | kompakt/kompakt/kompakta | compact | compacto
  waterproof: waterproof | vattentät | imperméable | impermeable
  breathable: breathable | ventilerande/ventilerande/ventilerande | respirant | transpirable
  adjustable: adjustable | justerbar | réglable | ajustable
  detachable: detachable | avtagbar | amovible | desmontable
  decorative: decorative | dekorativ | décoratif/décorative/décoratifs/décoratives | decorativo
  reflective: reflective | reflekterande/reflekterande/reflekterande | réfléchissant | reflectante
  discreet: discreet | diskret/diskret/diskreta | discret/discrète/discrets/discrètes | discreto
  padded: padded | vadderad | rembourré | acolchado
  fitted: fitted | figursydd/figursytt/figursydda | cintré | entallado
  ribbed: ribbed | ribbad | côtelé | acanalado
  braided: braided | flätad | tressé | trenzado
  embroidered: embroidered | broderad | brodé | bordado
  reinforced: reinforced | förstärkt/förstärkt/förstärkta | renforcé | reforzado
  recycled: recycled | återvunnen/återvunnet/återvunna | recyclé | reciclado
  organic: organic | ekologisk | biologique | orgánico
  polished: polished | polerad | poli | pulido
  made: made | tillverkad | fabriqué | fabricado
  designed: designed | utformad | conçu | diseñado
  available: available | tillgänglig | disponible | disponible
  this: this/these | denna/detta/dessa | ce/cette/ces/ces | este/esta/estos/estas
  is: is/are | är/är/är | est/est/sont/sont | es/es/son/son
  has: has/have | har/har/har | a/a/ont/ont | tiene/tiene/tienen/tienen

# A noun before another: a compound in Swedish, a phrase after the noun in French and Spanish.
modifiers:
  wool: wool | ull | (en) laine | (de) lana
  cotton: cotton | bomulls | (en) coton | (de) algodón
  silk: silk | siden | (en) soie | (de) seda
  nylon: nylon | nylon | (en) nylon | (de) nailon
  metal: metal | metall | (en) métal | (de) metal
  rubber: rubber | gummi | (en) caoutchouc | (de) caucho
  straw: straw | strå | (de) paille | (de) paja
  silver: silver | silver | (en) argent | (de) plata
  suede: suede | mocka | (en) daim | (de) ante
  steel: steel | stål | (en) acier | (de) acero
  lace.fabric: lace | spets | (en) dentelle | (de) encaje
  gold.metal: gold | guld | (en) or | (de) oro
  rain: rain | regn | (de) pluie | (de) lluvia
  winter: winter | vinter | (d') hiver | (de) invierno
  summer: summer | sommar | (d') été | (de) verano
  suit: suit | kostym | (de) costume | (de) traje
  football: football | fotbolls | (de) football | (de) fútbol
  cycling: cycling | cykel | (de) cyclisme | (de) ciclismo
  training: training | tränings | (d') entraînement | (de) entrenamiento
  bikini: bikini | bikini | (de) bikini | (de) bikini
  chest: chest | bröst | (de) poitrine | (de) pecho
  storage: storage | förvarings | (de) rangement | (de) almacenaje
  travel: travel | rese | (de) voyage | (de) viaje

places:
  top.position: (at the) top | upptill | (en) haut | arriba
  bottom.position: (at the) bottom | nedtill | (en) bas | abajo
  back.position: (at the) back | baktill | (à l') arrière | detrás
  neck.nape: (at the) neck | (i) nacken | (sur la) nuque | (en la) nuca
  front: (at the) front | framtill | (sur le) devant | delante
  sides: (at the) sides | (i) sidorna | (sur les) côtés | (en los) laterales

# Words with the same digit translate each other.
uses:
  rain: rainy1 days2 | regniga1 dagar2 | les jours2 de pluie1 | los días2 de lluvia1
  cold: cold1 mornings2 | kalla1 morgnar2 | les matins2 froids1 | las mañanas2 frías1
  mountain: the2 mountains1 | fjällen1 | la2 montagne1 | la2 montaña1
  office: the2 office1 | kontoret1 | le2 bureau1 | la2 oficina1
  wedding: weddings1 and2 parties3 | bröllop1 och2 fester3 | les mariages1 et2 les fêtes3 | bodas1 y2 fiestas3
  evening: an1 evening2 in3 town4 | en1 kväll2 på3 stan4 | une1 soirée2 en3 ville4 | una1 noche2 en3 la ciudad4
  beach: the2 beach1 | stranden1 | la2 plage1 | la2 playa1
  sun: sunny1 days2 | soliga1 dagar2 | les jours2 ensoleillés1 | los días2 soleados1
  gym: the2 gym1 | gymmet1 | le2 gymnase1 | el2 gimnasio1
  match: the1 next2 match3 | nästa2 match3 | le1 prochain2 match3 | el1 próximo2 partido3
  race: long1 races2 | långa1 lopp2 | les longues1 courses2 | carreras2 largas1
  weekend: the2 weekend1 | helgen1 | le2 week-end1 | el2 fin1 de semana1
  daily: everyday1 use2 | dagligt1 bruk2 | un usage2 quotidien1 | el uso2 diario1
  boat: the2 boat1 | båten1 | le2 bateau1 | el2 barco1

# What the shops sell. A phrase is "[a] [adjective] [+modifier] noun[*] [@place]", made of keys from lexicon.yml.
# "a" asks for the article and * for the plural. Choices are separated by |, and an empty choice leaves the word out.
# Senses share many cues on purpose: wool, pockets and linings do not tell the two jackets apart.

# Details that any product may have, unless it is unprinted
shared:
  - a small|large|discreet|embroidered|reflective| logo @front|back.position|top.position|
  - a modern|classic|discreet|decorative|large print @front|back.position|

# Said of a material that is also in the product's name
qualities: recycled|classic|elegant|durable

# Offered in "a light shade" and the like
shades: [a light.colour|light.colour|dark|neutral shade]

products:
  - name: jacket.outer
    category: Jackets
    weight: 7
    traits: warm|waterproof|light.weight|padded|durable|practical|modern
    kinds: rain|winter|nylon|wool|
    materials: [recycled|durable|light.weight nylon|polyester, waterproof|durable|breathable fabric, thick|warm wool]
    details:
      - a detachable|adjustable|padded hood
      - a long|waterproof| zip @front|
      - large|practical pocket* @sides|front
      - ribbed|elastic.stretchy|adjustable cuff.sleeve*
      - a warm|soft.touch|light.weight lining
      - a high.rising|padded neck.collar
      - a narrow|wide.broad elastic.band @bottom.position
    uses: rain|cold|mountain|weekend
  - name: jacket.tailored
    category: Blazers
    weight: 5
    traits: fitted|elegant|classic|light.weight|modern
    kinds: suit|wool|cotton|
    materials: [thin|soft.touch|light.weight wool|tweed|cashmere, elegant|shiny|soft.touch fabric]
    details:
      - narrow|wide.broad lapel*
      - decorative|gold.colour|small button* @front|
      - a small| +chest pocket
      - a long|short| slit @back.position|sides
      - a shiny|thin|soft.touch +silk| lining
      - large|practical pocket* @sides|front
    uses: office|wedding|evening|weekend
  - name: jacket.life
    category: Safety
    weight: 0.25
    traits: light.weight|compact|reflective
    materials: [light.weight|soft.pliant foam]
    details: [a small| whistle, adjustable|wide.broad strap.belt* @sides, reflective panel* @front]
    uses: boat
  - name: hat.brimmed
    category: Hats
    weight: 3
    traits: elegant|light.weight|classic|braided|modern
    kinds: straw|summer|wool|
    materials: [braided|light.weight straw, soft.pliant|thick felt, organic|thin cotton]
    details: [a wide.broad|narrow|soft.pliant brim, a decorative|wide.broad +silk| ribbon, a thin|soft.touch lining, long|narrow tie.band* @sides]
    uses: sun|beach|wedding|weekend
  - name: hat.knitted
    category: Hats
    weight: 3
    traits: warm|ribbed|soft.touch|thick|classic
    kinds: winter|wool|
    materials: [soft.touch|warm|recycled wool|cashmere, ribbed|organic cotton]
    details: [a large|small|soft.touch pompom @top.position|, a warm|soft.touch lining, a wide.broad|ribbed hem @bottom.position|]
    uses: cold|mountain|weekend
  - name: cap.peaked
    category: Hats
    weight: 3
    traits: classic|light.weight|adjustable|breathable|modern
    kinds: cotton|summer|training|
    materials: [durable|organic cotton|canvas, breathable|light.weight fabric]
    details:
      - a flat|padded|wide.broad visor
      - a adjustable|small +metal fastener.buckle @back.position
      - a adjustable|narrow strap.belt @back.position
      - breathable panel* @sides|top.position
    uses: sun|match|weekend|daily
  - name: bottle
    category: Accessories
    weight: 3
    object: yes
    traits: light.weight|durable|practical|compact
    kinds: steel|travel|
    materials: [recycled|polished|durable steel]
    details:
      - a waterproof|wide.broad|practical|detachable +steel|rubber| cap.lid @top.position|
      - a detachable|small|practical|light.weight +steel|metal| cup.drink
      - a small|practical +metal ring.fitting @top.position
      - a practical|soft.touch +storage|cotton bag.pouch
    uses: gym|mountain|race|office
  - name: vest.sleeveless
    category: Tops
    weight: 3
    traits: light.weight|ribbed|soft.touch|thin|breathable
    kinds: cotton|training|summer|
    materials: [soft.touch|ribbed|thin +cotton| jersey.fabric, organic|soft.touch cotton]
    details: [narrow|wide.broad|thin strap.garment*, a round|low|wide.broad neck.collar, a open|low back.body, a decorative|thin +lace.fabric frill @top.position|bottom.position]
    uses: gym|sun|daily|beach
  - name: vest.waistcoat
    category: Blazers
    weight: 3
    traits: fitted|elegant|classic|padded|warm
    kinds: suit|wool|
    materials: [thin|warm|soft.touch wool|tweed, elegant|durable fabric]
    details: [small|gold.colour|decorative button* @front, a adjustable|small +metal| fastener.buckle @back.position, a shiny|thin +silk| lining, small|discreet pocket* @front]
    uses: wedding|office|evening
  - name: shirt.formal
    category: Shirts
    weight: 4
    traits: classic|fitted|elegant|light.weight|modern
    kinds: cotton|silk|summer|
    materials: [organic|thin|soft.touch cotton|silk|viscose, soft.touch|light.weight fabric]
    details: [long|short|wide.roomy sleeve*, small|discreet button* @front, a small| +chest pocket, adjustable|wide.broad|narrow cuff.sleeve*, a round hem @bottom.position]
    uses: office|wedding|evening|daily
  - name: shirt.sport
    category: Sport
    weight: 3
    traits: breathable|light.weight|comfortable|modern
    kinds: football|football|training
    materials: [recycled|breathable polyester, breathable|elastic.stretchy|light.weight fabric]
    details: [breathable panel* @sides|back.position, short|long sleeve*, a ribbed|round neck.collar, reflective|wide.broad stripe* @sides|]
    uses: match|gym
  - name: jersey.sport
    category: Sport
    weight: 3
    traits: breathable|light.weight|fitted|reflective
    kinds: cycling|cycling|
    materials: [recycled|breathable polyester, breathable|elastic.stretchy fabric]
    details: [a long|short zip @front, small|practical pocket* @back.position, a narrow|wide.broad elastic.band @bottom.position, a high.rising|low neck.collar, reflective stripe* @back.position|]
    uses: race|mountain|match
  - name: tights.hosiery
    category: Hosiery
    weight: 3
    traits: sheer|thin|shiny|elegant|soft.touch
    kinds: nylon|wool|
    materials: [sheer|thin|recycled nylon, soft.touch|thin silk|wool]
    details: [a decorative|thin seam @back.position, reinforced heel.foot*, a soft.touch|wide.broad elastic.band @top.position, a decorative|elegant +lace.fabric frill @top.position]
    uses: evening|office|wedding
  - name: tights.sport
    category: Sport
    weight: 3
    traits: breathable|elastic.stretchy|light.weight|comfortable
    kinds: training|cycling|winter|
    materials: [recycled|elastic.stretchy polyester|nylon, breathable|soft.touch fabric]
    details: [a high.tall|wide.broad|elastic.stretchy waist, a small|discreet pocket @back.position, reflective stripe* @sides|bottom.position, flat seam*]
    uses: gym|race|mountain
  - name: top.garment
    category: Tops
    weight: 4
    traits: short|light.weight|wide.roomy|fitted|elegant|soft.touch
    kinds: lace.fabric|silk|summer|cotton|
    materials: [soft.touch|thin +cotton| jersey.fabric, sheer|elegant lace.fabric, soft.touch|light.weight viscose]
    details:
      - narrow|adjustable strap.garment*
      - a open|low back.body
      - a small|discreet button|fastener.closure @neck.nape
      - narrow|long|decorative tie.band* @neck.nape|front
      - wide.roomy|short sleeve*
      - a high.rising|round neck.collar
    uses: evening|sun|daily|office
  - name: t-shirt
    category: Tops
    weight: 2
    traits: classic|wide.roomy|soft.touch|comfortable
    kinds: cotton|
    materials: [soft.touch|thick|organic +cotton| jersey.fabric]
    details: [a round|ribbed neck.collar, short|wide.roomy sleeve*, a small +chest pocket, short|small slit* @sides]
    uses: daily|weekend|sun
  - name: sweater
    category: Knitwear
    weight: 2
    traits: warm|soft.touch|wide.roomy|thick|modern
    kinds: wool|winter|cotton|
    materials: [soft.touch|warm|recycled wool|cashmere]
    details: [a high.rising|round|ribbed neck.collar, ribbed|long|wide.broad cuff.sleeve*, wide.roomy|long sleeve*, a short zip @neck.nape]
    uses: cold|office|weekend
  - name: dress
    category: Dresses
    weight: 4
    traits: long|short|elegant|wide.roomy|light.weight|fitted
    kinds: lace.fabric|silk|summer|
    materials: [soft.touch|light.weight|shiny viscose|silk|fabric, soft.touch|thin jersey.fabric, sheer|embroidered lace.fabric]
    details:
      - a open|low|sheer back.body
      - a discreet zip|fastener.closure @back.position|neck.nape
      - a detachable|narrow|wide.broad belt
      - a long|high.tall slit @front|back.position
      - narrow|adjustable|thin strap.garment*
      - a wide.broad|decorative frill @bottom.position|top.position
      - long|decorative tie.band* @neck.nape|sides
    uses: wedding|evening|sun|beach
  - name: skirt
    category: Skirts
    weight: 2
    traits: long|short|wide.roomy|elegant|modern
    kinds: suede|wool|summer|
    materials: [soft.pliant|shiny leather|suede, light.weight|thick fabric]
    details: [a high.tall|elastic.stretchy waist, a long|short slit @back.position|front, a discreet fastener.closure|zip @back.position, a wide.broad|discreet elastic.band @top.position]
    uses: office|evening|daily
  - name: trousers
    category: Trousers
    weight: 4
    traits: wide.roomy|classic|comfortable|elegant|light.weight
    kinds: suit|wool|cotton|
    materials: [thin|soft.touch wool|cotton, durable|elastic.stretchy fabric]
    details:
      - wide.roomy|narrow|long leg*
      - wide.broad|narrow|classic| cuff.leg* @bottom.position|
      - a high.tall|low|elastic.stretchy waist
      - a detachable|braided|narrow belt
      - a discreet|classic fastener.closure @front
      - discreet|large pocket* @sides|back.position
    uses: office|weekend|daily
  - name: bottom.briefs
    category: Swimwear
    weight: 3
    traits: classic|low|ribbed|comfortable|modern
    kinds: bikini
    materials: [recycled|elastic.stretchy nylon|polyester, shiny|ribbed fabric]
    details: [narrow|long|adjustable tie.band* @sides, a high.tall|low waist, gold.colour|decorative ring.fitting* @sides, a soft.touch|thin lining]
    uses: beach|sun
  - name: swimsuit
    category: Swimwear
    weight: 2
    traits: classic|elegant|ribbed|modern
    materials: [recycled|elastic.stretchy nylon, shiny|ribbed fabric]
    details: [padded|detachable cup.bra*, a open|low back.body, adjustable|wide.broad strap.garment*, a gold.colour|decorative ring.fitting @front, narrow|long tie.band* @neck.nape]
    uses: beach|sun|boat
  - name: bra
    category: Underwear
    weight: 3
    traits: soft.touch|padded|light.weight|elegant|comfortable
    kinds: lace.fabric|cotton|training|
    materials: [sheer|soft.touch|elastic.stretchy lace.fabric, soft.touch|ribbed jersey.fabric]
    details: [padded|thin|detachable|reinforced cup.bra*, adjustable|narrow|wide.broad strap.garment*, a adjustable|discreet fastener.closure @back.position|front, a wide.broad|soft.touch elastic.band @bottom.position]
    uses: daily|gym|evening
  - name: socks
    category: Hosiery
    weight: 2
    traits: warm|thin|soft.touch|ribbed|durable
    kinds: wool|cotton|training|
    materials: [soft.touch|organic cotton|wool]
    details: [reinforced|padded heel.foot*, a soft.touch|wide.broad elastic.band @top.position, flat seam*]
    uses: cold|gym|daily|mountain
  - name: boots
    category: Shoes
    weight: 3
    traits: high.tall|elegant|classic|waterproof|durable
    kinds: suede|winter|
    materials: [soft.pliant|polished|shiny leather|suede]
    details: [a high.tall|low|wide.broad|narrow heel.raised, a long|discreet zip @back.position|sides, round|long|thin lace.cord* @front|, a thick|soft.pliant +rubber| sole, elastic.stretchy panel* @sides]
    uses: evening|office|cold|rain
  - name: sandals
    category: Shoes
    weight: 2
    traits: elegant|light.weight|comfortable|gold.colour
    kinds: suede|summer|
    materials: [soft.pliant|braided|shiny leather|suede]
    details: [a high.tall|low|narrow heel.raised, narrow|adjustable|braided strap.belt*, a small|gold.colour +metal| fastener.buckle, a soft.pliant|thin sole]
    uses: wedding|evening|beach
  - name: shoes
    category: Shoes
    weight: 3
    traits: light.weight|breathable|comfortable|durable|modern
    kinds: training|training|
    materials: [breathable|recycled polyester|fabric, durable|soft.pliant canvas|leather]
    details: [flat|reflective|elastic.stretchy|long lace.cord*, a padded|reinforced heel.foot, a soft.pliant|light.weight|thick +rubber| sole, a practical +storage|cotton bag.pouch]
    uses: race|gym|match|daily
  - name: tie.neck
    category: Accessories
    weight: 3
    object: yes
    traits: narrow|wide.broad|classic|elegant|shiny
    kinds: silk|wool|
    materials: [shiny|soft.touch|thick silk, thin|soft.touch wool|cashmere]
    details: [narrow|wide.broad|discreet stripe*, a thin|shiny lining, a small|elegant +storage|silk bag.pouch]
    uses: office|wedding|evening
  - name: bag.carried
    category: Bags
    weight: 4
    object: yes
    traits: large|small|practical|elegant|light.weight|durable
    kinds: travel|suede|straw|nylon|
    materials: [soft.pliant|durable|shiny leather|suede|canvas, recycled|waterproof nylon]
    details:
      - a long|adjustable|detachable|wide.broad strap.belt
      - a gold.colour|large +metal| fastener.buckle @front
      - a long|gold.colour| zip @top.position
      - padded|large|small compartment*
      - short|padded|braided handle* @top.position|
      - a small|gold.colour +metal ring.fitting
    uses: office|weekend|evening|daily
  - name: ring.jewel
    category: Jewellery
    unprinted: yes
    weight: 3
    traits: thin|wide.broad|elegant|classic|shiny
    kinds: gold.metal|gold.metal|silver|
    materials: [recycled|polished|shiny gold.metal, recycled|polished silver]
    details: [a small|round|large|shiny stone @top.position|, a discreet|small logo, a small|soft.touch +storage|silk bag.pouch]
    uses: wedding|evening|daily
  - name: cuff.bracelet
    category: Jewellery
    unprinted: yes
    weight: 0.2
    object: yes
    traits: wide.broad|elegant|shiny
    kinds: gold.metal|silver|
    materials: [polished|recycled gold.metal|silver]
    details: [small|shiny stone*, a discreet logo, a small|soft.touch +storage bag.pouch]
    uses: wedding|evening

sizes:
  clothes: [large|small|classic| size.clothes*]
  object: [a compact|practical|small|large size.object]

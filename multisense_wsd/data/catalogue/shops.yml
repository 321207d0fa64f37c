# Each shop's voice: a description takes one sentence, or none (""), from each of its groups in turn.
# Sentences are "English | Swedish | French | Spanish". Words with the same digit translate each other.
# {slots} are phrases (beside {material}, the product's name leaves its material out),
# and <words> are adjectives from lexicon.yml that agree with the product.
plain:
  voice:
    - - "{item} in1 {material} with2 {detail}. | {item} i1 {material} med2 {detail}. | {item} en1 {material} avec2 {detail}. | {item} de1 {material} con2 {detail}."
      - "{item} with1 {detail} and2 {detail2}. | {item} med1 {detail} och2 {detail2}. | {item} avec1 {detail} et2 {detail2}. | {item} con1 {detail} y2 {detail2}."
    - - "With1 {detail3}. | Med1 {detail3}. | Avec1 {detail3}. | Con1 {detail3}."
      - "<perfect> for1 {use}. | <perfect> för1 {use}. | <perfect> pour1 {use}. | <perfect> para1 {use}."
    - - ""
      - "<available> in1 {size}. | <available> i1 {size}. | <available> dans1 {size}. | <available> en1 {size}."
      - "<available> in1 {shade}. | <available> i1 {shade}. | <available> dans1 {shade}. | <available> en1 {shade}."
boutique:
  voice:
    - - "Discover1 {an_item} in2 {material}. | Upptäck1 {an_item} i2 {material}. | Découvrez1 {an_item} en2 {material}. | Descubre1 {an_item} de2 {material}."
      - "Our1 studio2 presents3 {an_item} in4 {shade}. | Vår1 ateljé2 presenterar3 {an_item} i4 {shade}. | Notre1 atelier2 présente3 {an_item} dans4 {shade}. | Nuestro1 taller2 presenta3 {an_item} en4 {shade}."
    - - "We1 love2 the3 details4: {detail}, {detail2} and5 {detail3}. | Vi1 älskar2 detaljerna4: {detail}, {detail2} och5 {detail3}. | Nous1 adorons2 les3 détails4 : {detail}, {detail2} et5 {detail3}. | Nos1 encantan2 los3 detalles4: {detail}, {detail2} y5 {detail3}."
      - "The1 model2 combines3 {detail} and4 {detail2}. | Modellen2 förenar3 {detail} och4 {detail2}. | Le1 modèle2 associe3 {detail} et4 {detail2}. | El1 modelo2 combina3 {detail} y4 {detail2}."
    - - "Simply1 <perfect> for2 {use}. | Helt1 enkelt1 <perfect> för2 {use}. | Tout simplement1 <perfect> pour2 {use}. | Sencillamente1 <perfect> para2 {use}."
      - "A1 favourite2 for3 {use}. | En1 favorit2 för3 {use}. | Un1 favori2 pour3 {use}. | Un1 favorito2 para3 {use}."
sport:
  prefers:
    logo: logo | logga/loggor u | logo m | logo m
  voice:
    - - "<designed> for1 {use}: {an_item} with2 {detail}. | <designed> för1 {use}: {an_item} med2 {detail}. | <designed> pour1 {use} : {an_item} avec2 {detail}. | <designed> para1 {use}: {an_item} con2 {detail}."
      - "Choose1 {an_item} with2 {detail}! | Välj1 {an_item} med2 {detail}! | Choisissez1 {an_item} avec2 {detail} ! | ¡Elige1 {an_item} con2 {detail}!"
    - - "You1 also2 get3 {detail2} and4 {detail3}. | Du1 får3 också2 {detail2} och4 {detail3}. | Vous1 obtenez3 aussi2 {detail2} et4 {detail3}. | También2 obtienes3 {detail2} y4 {detail3}."
      - "<made> of1 {material}, with2 {detail2}. | <made> av1 {material}, med2 {detail2}. | <made> en1 {material}, avec2 {detail2}. | <made> en1 {material}, con2 {detail2}."
    - - ""
      - "Tested1 by2 athletes3. | Testat1 av2 idrottare3. | Testé1 par2 des athlètes3. | Probado1 por2 atletas3."
      - "Order1 today2 in3 {size}. | Beställ1 idag2 i3 {size}. | Commandez1 aujourd'hui2 dans3 {size}. | Pídelo1 hoy2 en3 {size}."
outlet:
  voice:
    - - "Now1 at2 half3 price4: {item} in5 {material}! | Nu1 till2 halva3 priset4: {item} i5 {material}! | Maintenant1 à2 moitié3 prix4 : {item} en5 {material} ! | ¡Ahora1 a2 mitad3 de precio4: {item} de5 {material}!"
      - "Last1 chance2: {item} in3 {shade}. | Sista1 chansen2: {item} i3 {shade}. | Dernière1 chance2 : {item} dans3 {shade}. | Última1 oportunidad2: {item} en3 {shade}."
    - - "Details1: {detail}, {detail2}. | Detaljer1: {detail}, {detail2}. | Détails1 : {detail}, {detail2}. | Detalles1: {detail}, {detail2}."
    - - "Only1 in2 {size}. | Endast1 i2 {size}. | Uniquement1 dans2 {size}. | Solo1 en2 {size}."
      - "Free1 delivery2 and3 easy4 returns5. | Fri1 frakt2 och3 enkla4 returer5. | Livraison2 gratuite1 et3 retours5 faciles4. | Envío2 gratuito1 y3 devoluciones5 fáciles4."
heritage:
  voice:
    - - "<this> {name} <is> <trait> and1 <has> {detail}. | <this> {name} <is> <trait> och1 <has> {detail}. | <this> {name} <is> <trait> et1 <has> {detail}. | <this> {name} <is> <trait> y1 <has> {detail}."
      - "Our1 workshop2 makes3 <this> {name} from4 {material}. | Vår1 verkstad2 tillverkar3 <this> {name} av4 {material}. | Notre1 atelier2 fabrique3 <this> {name} en4 {material}. | Nuestro1 taller2 fabrica3 <this> {name} en4 {material}."
    - - "Every1 piece2 has3 {detail2} and4 {detail3}. | Varje1 exemplar2 har3 {detail2} och4 {detail3}. | Chaque1 pièce2 a3 {detail2} et4 {detail3}. | Cada1 pieza2 tiene3 {detail2} y4 {detail3}."
      - "We1 add2 {detail2} by3 hand4. | Vi1 lägger2 till2 {detail2} för3 hand4. | Nous1 ajoutons2 {detail2} à3 la main4. | Añadimos2 {detail2} a3 mano4."
    - - "<perfect> for1 {use}, year2 after3 year4. | <perfect> för1 {use}, år2 efter3 år4. | <perfect> pour1 {use}, année2 après3 année4. | <perfect> para1 {use}, año2 tras3 año4."
      - "We1 created2 {an_item} for4 {use}. | Vi1 skapade2 {an_item} för4 {use}. | Nous1 avons2 créé2 {an_item} pour4 {use}. | Creamos2 {an_item} para4 {use}."

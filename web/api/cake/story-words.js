import { catalog } from '../core/language.js';

export const storyWords = catalog({
  start: [
    '{people} will share this cake so that nobody would rather have someone else’s share.',
    '{people} van a repartirse este pastel de modo que nadie prefiera la parte de otra persona.',
  ],
  startPlainly: ['{people} will share this cake.', '{people} van a repartirse este pastel.'],
  crowd: ['{count} people', '{count} personas'],
  theCake: ['the cake', 'el pastel'],
  theRest: ['what is left', 'lo que queda'],
  theTrimmings: ['the trimmings', 'el recorte'],

  opening: [
    'Round {round} divides what is left, now pushed together and magnified: it is worth at most {worth} to anyone.',
    'La ronda {round} reparte lo que queda, aquí junto y ampliado: para nadie vale más del {worth}.',
  ],
  openingFewer: [
    'Nobody else would envy {people} even over all that is left, so the others step aside.',
    'Nadie más envidiaría a {people} ni aunque se {count|llevara|llevaran} todo lo que queda, así que los demás se retiran.',
  ],
  openingTrimmings: [
    'Only the trimmings are left, shown magnified, and {holder} has the trimmed piece, so {divider} will cut them.',
    'Solo queda el recorte, aquí ampliado; como {holder} tiene el trozo recortado, lo cortará {divider}.',
  ],

  openingTrimmingsPlainly: ['Only the trimmings are left, shown magnified.', 'Solo queda el recorte, aquí ampliado.'],
  openingCrumbs: [
    'Some of what is left is mere crumbs, too small to be worth a dispute, so each is shared equally by all who like it.',
    'Parte de lo que queda son migas, demasiado pequeñas para discutir, así que cada una se reparte por igual entre quienes la quieren.',
  ],

  purse: [
    'Everyone gets the same purse, {purse} coins, to spend on cake.',
    'Cada cual recibe la misma bolsa, {purse} monedas, para gastarla en pastel.',
  ],
  purseByWeight: [
    'Everyone gets a purse of {purse} coins for each unit of their weight, to spend on cake.',
    'Cada cual recibe una bolsa de {purse} monedas por cada unidad de su peso, para gastarla en pastel.',
  ],
  'market-people': [
    'The classic procedures stop at eight people.',
    'Los procedimientos clásicos llegan hasta ocho personas.',
  ],
  'market-weights': ['The classic procedures know no weights.', 'Los procedimientos clásicos no admiten pesos.'],
  'market-pieces': ['Rounds would cut this cake into too many pieces.', 'Por rondas saldrían demasiados trozos.'],
  'market-fractions': ['Rounds would make the fractions too long.', 'Por rondas saldrían fracciones demasiado largas.'],
  prices: [
    'What is most wanted costs most, so that the cake sells out just as the purses empty.',
    'Lo más deseado cuesta más, de modo que el pastel se agota justo cuando se vacían las bolsas.',
  ],

  cut: [
    '{name} cuts {what} into {#count} pieces that are equal in {name}’s eyes, at {worth} each.',
    '{name} corta {what} en {#count} trozos que a sus ojos valen lo mismo, un {worth} cada uno.',
  ],
  cutFreely: [
    '{name} cuts {what} into three pieces, without following the rule.',
    '{name} corta {what} en tres trozos, sin seguir la regla.',
  ],
  trimBest: [
    '{name} likes piece {number} best, so trims it to tie with the second best at {worth}, and sets the trimmings aside.',
    '{name} prefiere el trozo {number}, así que lo recorta hasta empatar con el segundo mejor, en un {worth}, y aparta el recorte.',
  ],
  trimFreely: [
    '{name} trims piece {number} down to {worth}, without following the rule.',
    '{name} recorta el trozo {number} hasta dejarlo en un {worth}, sin seguir la regla.',
  ],
  trimNothing: ['{name} chooses to trim nothing.', '{name} decide no recortar nada.'],
  tiedAlready: [
    '{name} has nothing to cut, because {count} pieces already tie for best, at {worth} each.',
    '{name} no necesita cortar, porque ya hay {count} trozos empatados como mejores, con un {worth} cada uno.',
  ],
  trim: [
    '{name} trims {cuts} {cuts|piece|pieces} so that {count} tie for best at {worth}, too many for those who follow to spoil.',
    '{name} recorta {cuts} {cuts|trozo|trozos} para que {count} empaten como mejores, con un {worth}: más de los que pueden estropear quienes siguen.',
  ],
  equalize: [
    '{name} makes {cuts} {cuts|cut|cuts} so that {count} pieces tie for best at {worth}, too many for those who follow to spoil.',
    '{name} hace {cuts} {cuts|corte|cortes} para que {count} trozos empaten como mejores, con un {worth}: más de los que pueden estropear quienes siguen.',
  ],
  voteAgreed: [
    'Everyone agrees that the pieces are equal, so they can simply be dealt out.',
    'Todos están de acuerdo en que los trozos son iguales, así que basta con repartirlos.',
  ],
  voteSettled: [
    '{people} {count|finds|find} the pieces unequal, but can no longer envy those who agree, so the pieces go to them.',
    '{people} no {count|ve|ven} iguales los trozos, pero ya no {count|puede|pueden} envidiar a quienes sí, que se los quedan.',
  ],
  voteDisputed: [
    '{people} {count|finds|find} the pieces unequal, so they are put back together and the disagreement is put to use.',
    '{people} no {count|ve|ven} iguales los trozos, así que se vuelven a juntar y se saca partido del desacuerdo.',
  ],
  contrast: [
    'Two stretches are each cut in {count}: {name} prefers the bits of one, while {people} likes the others at least as much.',
    'Dos tramos se cortan en {count} cada uno: {name} prefiere los pedazos de uno, y a {people} los del otro le gustan al menos igual.',
  ],

  'pick-favourite': [
    '{name} takes {piece}, the best on the table in {name}’s eyes, at {worth}.',
    '{name} toma {piece}, que a sus ojos es el mejor de la mesa, con un {worth}.',
  ],
  pickFirstTrimming: [
    '{name} takes {piece} first, which is safe: even all the trimmings would only bring the trimmed piece level with {cutter}’s.',
    '{name} elige primero y toma {piece}, sin riesgo: ni con todo el recorte superaría el trozo recortado al de {cutter}.',
  ],
  pickSecondTrimming: [
    '{name} takes {piece}, the better of the two that remain, so {divider} cannot get a better one.',
    '{name} toma {piece}, el mejor de los dos que quedan, así que a {divider} no puede tocarle uno mejor.',
  ],
  'pick-trimmed': [
    'The trimmed piece is still there, so {name}, who trimmed it, must take it: it is worth {worth}.',
    'El trozo recortado sigue ahí, así que {name}, que lo recortó, debe tomarlo: vale un {worth}.',
  ],
  'pick-last': [
    '{name} gets {piece} and has nothing to envy, having cut the pieces equal, at {worth} each.',
    '{name} se queda con {piece} y no tiene nada que envidiar, pues los cortó iguales, de un {worth} cada uno.',
  ],
  pickLastUnequal: ['{name} is left with {piece}, worth {worth}.', 'A {name} le queda {piece}, que vale un {worth}.'],
  'pick-freely': ['{name} chooses {piece}, worth {worth}.', '{name} elige {piece}, que vale un {worth}.'],
  'pick-own-cut': [
    '{name} takes a tied favourite worth {worth}, one that {name} cut, which leaves whole pieces for those still to pick.',
    '{name} toma uno de sus favoritos, de un {worth}, entre los que cortó, y así deja trozos enteros a quienes faltan.',
  ],
  'pick-tied': [
    '{name} takes a tied favourite that nobody has cut since, worth {worth}.',
    '{name} toma uno de sus favoritos que nadie ha cortado después, de un {worth}.',
  ],
  'pick-untouched': [
    '{name} takes one of the first equal pieces that nobody has touched, worth {worth}.',
    '{name} toma uno de los trozos iguales del principio que nadie ha tocado, de un {worth}.',
  ],
  'pick-better': [
    '{name} takes an untouched bit of the preferred stretch, worth {worth}.',
    '{name} toma un pedazo intacto del tramo que prefiere, de un {worth}.',
  ],
  'pick-worse': [
    '{name} is content with a bit of the other stretch, which gives {rival} a lead that later rounds will make safe.',
    '{name} se conforma con un pedazo del otro tramo, lo que da a {rival} una ventaja que las próximas rondas asegurarán.',
  ],
  'pick-dealt': [
    '{name} is dealt an equal part of the pieces, worth {worth}.',
    'A {name} le toca una parte igual de los trozos, que vale un {worth}.',
  ],
  'pick-dominated': [
    '{name} takes all that is left, and nobody minds.',
    '{name} se lleva todo lo que queda, y a nadie le importa.',
  ],
  'pick-crumbs': ['{name} takes an equal part of the crumbs.', '{name} toma una parte igual de las migas.'],
  'pick-bought': [
    '{name} spends it all on {flavours}, the best value for money in {name}’s eyes, and has {worth}.',
    '{name} se lo gasta todo en {flavours}, lo que a sus ojos más rinde por moneda, y se lleva un {worth}.',
  ],
  someSlices: ['{count} {count|slice|slices}', '{count} {count|franja|franjas}'],
  'pick-given': [
    '{name} gets a share that is worth {worth} in {name}’s eyes.',
    '{name} recibe una parte que a sus ojos vale un {worth}.',
  ],
  'pick-mistaken': [
    '{name} takes {piece}, the best on the table at {worth}, in an order that the true procedure does not follow.',
    '{name} toma {piece}, el mejor de la mesa con un {worth}, en un orden que no es el del procedimiento correcto.',
  ],
  numberedPiece: ['piece {number}', 'el trozo {number}'],
  somePiece: ['a piece', 'un trozo'],

  'unseen-cut': [
    '{name} cuts {what} into three pieces that are equal in {name}’s eyes.',
    '{name} corta {what} en tres trozos que a sus ojos valen lo mismo.',
  ],
  'unseen-trim': [
    '{name} trims piece {number}, and sets the trimmings aside.',
    '{name} recorta el trozo {number} y aparta el recorte.',
  ],
  'unseen-pick': ['{name} takes {piece}.', '{name} toma {piece}.'],
  unseenAdvantage: ['Everyone has a piece, and the trimmings remain.', 'Cada cual tiene un trozo, y queda el recorte.'],

  'ask-cut': [
    'Your turn, {name}: move the two knives to cut {what} in three.',
    'Te toca, {name}: mueve los dos cuchillos para cortar {what} en tres.',
  ],
  'ask-trim': [
    'Your turn, {name}: move the knife to trim one piece, whose right-hand part will be set aside.',
    'Te toca, {name}: mueve el cuchillo para recortar un trozo; lo que quede a su derecha se aparta.',
  ],
  'ask-pick': ['Your turn, {name}: take a piece.', 'Te toca, {name}: elige un trozo.'],

  advantage: [
    '{name} is {lead} ahead of {other} and values all that is left at only {worth}, so that advantage is now irrevocable{more}.',
    '{name} aventaja a {other} en un {lead} y valora todo lo que queda en solo un {worth}, así que esa ventaja ya es irrevocable{more}.',
  ],
  advantageIndifferent: [
    'What is left is worth nothing to {name}, who can therefore never come to envy {other}: that is irrevocable{more}.',
    'Lo que queda no vale nada para {name}, que ya nunca podrá envidiar a {other}: eso es irrevocable{more}.',
  ],
  moreAdvantages: [
    ' ({count} other {count|advantage is|advantages are} too)',
    ' (y {count} {count|ventaja|ventajas} más también)',
  ],

  end: [
    'The whole cake is shared, in {#count} pieces, and nobody would rather have someone else’s share.',
    'Todo el pastel está repartido, en {#count} trozos, y nadie prefiere la parte de otra persona.',
  ],
  endBest: [
    'The whole cake is shared, in {#count} pieces, with no envy, and nobody can have more unless another has less.',
    'Todo el pastel está repartido, en {#count} trozos, sin envidia, y nadie puede tener más sin que otro tenga menos.',
  ],
  endBestByWeight: [
    'The whole cake is shared, in {#count} pieces, with no envy weight for weight, and nobody can have more unless another has less.',
    'Todo el pastel está repartido, en {#count} trozos, sin envidia según los pesos, y nadie puede tener más sin que otro tenga menos.',
  ],
  endEnvyPlainly: ['{name} ends up envying {people}.', '{name} acaba envidiando a {people}.'],
  endFairButEnvy: [
    'Everyone has at least 1/{shares} of the cake in their own eyes, and yet {name} envies {people}.',
    'Cada cual tiene a sus ojos al menos 1/{shares} del pastel, y aun así {name} envidia a {people}.',
  ],
  endLeftover: [
    'Nobody would rather have someone else’s share, and what is left over is worth at most {worth} to anyone.',
    'Nadie prefiere la parte de otra persona, y lo que sobra no vale más del {worth} para nadie.',
  ],
  endEnvy: [
    '{name} ends up envying {people}, while those who followed the rule envy nobody.',
    '{name} acaba envidiando a {people}, mientras que quienes siguieron la regla no envidian a nadie.',
  ],

  reconstruction: [
    'Brams–Taylor is a reconstruction here. It passes exact checks, but was not compared with the 1995 paper.',
    'Aquí Brams–Taylor es una reconstrucción. Supera comprobaciones exactas, pero no se ha cotejado con el artículo de 1995.',
  ],
  throughEyes: [
    'Each piece is as wide as it is worth to {name}.',
    'Cada trozo es tan ancho como lo que vale para {name}.',
  ],
  leftover: ['Left over', 'Sobra'],
  slice: ['Slice {number}', 'Franja {number}'],
});

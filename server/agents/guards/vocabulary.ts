// The words in which plain-grammar.ts lets a model speak of the goods. None is for money, for the deal, for whoever
// approves it, or for an end, a bound or running out: no "floor", "tank", "manager", "empty", "fixed" or "reach".

const wordsIn = (list: string) => list.trim().split(/\s+/);

const withPlural = (word: string) => [word, `${word}s`, `${word.replace(/y$/, 'i')}es`];

function withTenses(verb: string): string[] {
  const roots = [verb.replace(/e$/, ''), verb.replace(/y$/, 'i'), verb + verb.slice(-1)];
  return [...withPlural(verb), ...roots.flatMap((root) => [`${root}ed`, `${root}ing`])];
}

const GOODS = wordsIn(`
  access accessibility accessory accident accommodation accountant acquisition ad adapter admin advertising
  advice aesthetics age agency air airbnb airport alloy aluminium aluminum amazon amenity amplifier analytics
  angle anniversary apartment api app appeal apple appliance application appointment approach apps area arrival
  assembly assistance attention auction audience audio audit authentication authenticity availability backdrop
  background backlog backpack backsplash backup bag balcony batch bath bathroom battery beach bed bedroom belt
  bezel bicycle bike blade blemish blister blog bluetooth body bodywork book booking boot boutique box bracelet
  brake brand breakfast brightness brother bug builder building bumper bundle business button buyer cabin
  cabinet cable cafe calendar camera campaign cancellation capacitor car care carfax cargo carpet carrier cart
  case caseback catalog center centre certificate certification chain chair channel character charger charging
  charm chassis checkout children chip chronometer churn city clasp cleaning cleanup client closet clothing
  cloud clutch coat code coffee coil collection collector color colour comfort commerce commitment commodity
  communication community commute company competition competitor complaint compliance component computer concern
  concierge condition conditioning condo console construction consultant consultation content contractor
  controller convenience conversion coolant copy cottage couch counterfeit countertop courier coverage crack
  craftsmanship crew crib crystal customer customization cycle damage dashboard data database datasheet date
  daughter dealer dealership debris deck defect delay delivery demand demo demolition dent depreciation
  description design designer desk detail developer development device dial ding dining dishwasher dispatch
  display disposal disruption distributor dock document documentation domain doorstep downtime downtown driver
  driveway driving drywall durability dust earbud earphones ebay economy edit editing edition effect electrician
  electronics elegance email employee encryption engine engineer enquiry enthusiast equipment escrow estate
  evidence example experience expert expertise export extension extras fabric factory failure family father
  fault feature feedback file filter financials finishes fit fixture flaw fleece flight flooring fluid food
  format founder frame free freelancer freight fridge friend function functionality furniture gallery garage
  garden gateway gb gear gearbox generation gift glass goods google gps grade granite grip grout growth
  guarantee guest guitar gym handling handover hardware hardwood hassle hat headlight headphone health heating
  heritage highway hike history holiday home homeowner honda host hosting hotel house household housekeeping
  hull icloud image imei implementation industry information infrastructure inquiry inspection installation
  instrument insurance integration interior inventory investment ios issue item jacket job kayak keepsake
  keyboard kid kit kitchen kitchenette kitchenware labor labour laminate landlord laptop launch lawn layout
  lead- leak lease leather lens library licence license life lifestyle light lighting linen lining link listings
  location logistics logo longevity look lug machine maintenance management manual manufacturer manufacturing
  marina market marketing marketplace marks mat material mattress mechanic media meetings memory mesh migration
  mile mileage milestone mill mobile mockup model module monitor motor mountain movement mower mpg navigation
  neighbor neighborhood neighbour neighbourhood network newsletter niche nick nylon object ocean odometer office
  oil onboarding operation opportunity optimization outfit oven overhaul owner ownership pack package packaging
  page paint painting pair pallet panel paper paperwork parking part partnership patina patio paypal people
  performance permit pet phone photo photograph photographer photography piano pickup picture piece place plan
  plant plaster plastic platform plugin plumber plumbing polishing polyester pool popularity port portfolio
  portrait postage powertrain practice presence print printer problem process processor product production
  project proof prop property protection protector provenance purchase purity quality quantity quartz rack rain
  ranking rarity rating receipt record reel reference refund refurbisher registration relationship reliability
  remodel renewal renovation rental repair repairs replacement report reporting reputation resale research
  reshoot resistance resolution responsiveness restaurant result retailer retention retouching return revenue
  review revision ride rights rim risk rollout roof rooms rust safety sales sample sand schedule scheduling
  scope scrapes scratch screen scuff scuffs sea seam search season seat section sector security sedan seller
  sensor seo serial server service servicing session setup shape sheet shipment shipping shoe shoot shop shopify
  shopper shopping shortage shot shower shutter side sign signal sim simplicity site size skill sla sleeve
  smartphone sofa software son sound speaker spec specialist specification speed spreadsheet sso staff stain
  startup station steel steering stitching stock storage store storefront stove stranger strap street string
  studio style styling subcontractor subscriber subscription suite sunroof sunset supplier supplies support
  surprise suspension suv system tablet tabletop tariff team technology template tenant tent terrace test
  testing text theme tile timeline timepiece timing tire title tolerance tool touch towel town traceability
  track tracker tracking trademark tradespeople traffic trail trailer training transition transmission transport
  travel traveler tread treadmill trend trial trip trouble truck tub turnaround turnover tutorial tv tyre
  uncertainty unit update upgrade upholstery upkeep uptime usage user utility vacation van vanity vehicle vendor
  version video view visit visitor volume walnut wardrobe warranty watch watchmaker water waves wear weather web
  webinar website wedding weight wheel wifi window wiper wire wireframe wiring wobble woocommerce wood woodwork
  wordpress work workflow workmanship worry wrist wristwatch zip zipper zoom
`);

const QUALITIES = wordsIn(`
  accurate active advanced aging amazing annual attractive authentic authenticated automatic automotive average
  bad basic beachfront beautiful bespoke big black blue boxed breathable bright brilliant built busiest busy
  capable careful central ceramic certified charming chosen classic clean cleaner cleanest cold collectible
  comfortable commercial common compatible competing competitive compliant comprehensive consistent convenient
  cool corporate cosmetic costly cosy covered cozy cracked crisp crowded current custom customized daily damaged
  dark dated decent dedicated defective delivered dented dependable desirable detailed different difficult
  digital direct discontinued documented domestic driven durable early easier easy edited efficient electric
  elegant engineered enterprise equipped ergonomic established everyday excellent exceptional excited exclusive
  existing expedited expensive experienced express extended extensive external faded faint familiar famous
  fantastic fast faster faulty favorite favourite fine fitted flawless free frequent fresh friendly front
  functional furnished future garaged gentle genuine glowing good gorgeous graded gray great grey growing
  guaranteed handmade handsome handy hardwearing healthy heavy helpful hidden honest iconic ideal immaculate
  important impressive included inconsistent independent industrial inspected installed insulated insured intact
  interesting internal international intuitive known large larger late latest leading licensed light lightweight
  lined lit lively local long longer loved lovely loyal luxury main maintained major mechanical medium mid minor
  mint missing mixed moderate modern modest monthly multiple national natural nearby nearest neat new newer
  newest nice noisy normal noticeable obvious occasional oceanfront old older ongoing online ordinary organic
  organised organized original other outdated outdoor outstanding overall overhauled pampered patchy peaceful
  perfect personal physical plain pleasant plentiful polished popular positive powerful practical premium
  previous prime priority pristine private professional profitable promising prompt proper protected proven
  qualified quarterly quick quicker quiet quieter rare rated raw ready real rear reassuring rebuilt recent
  recommended recurring redesigned redone refundable refurbished regular relaxing reliable remote renovated
  repainted repaired replaced reported reputable resistant responsive rich risky robust routine rugged safe
  safer scalable scarce scenic scratched scuffed seamless seasonal seasoned secondhand secure sensible separate
  serviced sharp shorter significant similar simple skilled sleek slow slower small smooth smoother solid sought
  spacious spare special specialized spectacular spotless stained stainless standard steady straightforward
  strong structural stunning sturdy stylish substantial successful suitable sunny superb supported synthetic
  tailored technical tested thorough tidy timeless timely tracked trained transferable treated trusted tuned
  turnkey typical uncertain unique unknown unlocked unmarked unproven untested untouched unused unworn upcoming
  updated upgraded urgent used useful valid valuable verified versatile vintage visible vivid walkable warm
  waterproof weekly wet white wide windproof wiped wonderful working worn yearly young
`);

/** These may describe a thing ("a full history"), but not be said of it: "the case is full" may be about money. */
const MODIFIERS = wordsIn(`
  additional adjustable available better comparable complete core extra first flexible full high lead low
  minimal optimized optional own partial remaining short single slight stable tiny unlimited written
`);

/** All that the goods may be said to lack. To have "no" anything else may be to have run out. */
const LACKS = wordsIn(`
  accessory accident blemish box bug case charger complaint crack damage defect delay dent downtime fault financing
  flaw guarantee hassle history issue leak marks paper paperwork parking pet problem protection receipt record repair
  return rust scratch scuff smoke stain surprise warranty wear wobble worry
`);

const DEEDS = wordsIn(`
  affect age appear appreciate arrive attract automate avoid benefit boost bother breathe bring browse charge
  check clean come compete concern consist contain cook degrade deliver depend depreciate deserve design
  deteriorate differ drive earn edit enable enhance enjoy ensure exist face fade feature feel find fit focus
  fold follow function handle happen help hurt include inspect install integrate involve know lack launch
  lengthen live look maintain manage match matter mean meet mention need operate overlook pass perform plan
  protect prove provide purr qualify read receive rely renew repair replace require run save seat seem serve
  service shine ship show simplify sleep slow sound start streamline suggest suit support switch sync tend test
  train update upgrade use vary wake wear work worry
`);

/** What one does with goods. Only these may have "it" for an object, or the speaker for a subject. */
const HANDLING = wordsIn(`
  arrange assign authenticate book browse build buy care check choose clean collect compare connect cook deliver
  describe design develop drive edit enjoy evaluate examine explain export fit guarantee guide handle hide hire
  host import include inspect install insure launch learn like love maintain manage manufacture mention migrate
  notice organise organize overhaul own pack paint photograph polish post prefer prepare produce protect provide
  publish read rebuild receive recommend refurbish release renew renovate rent reorder repaint repair replace
  research resell reset retouch review run schedule send service ship shoot sign skip source start store study
  supply support switch test track train treat tune update upgrade upload use verify view visit wash wear
  welcome wipe
`);

const ADVERBS = wordsIn(`
  ago almost alone already also always annually anyway anywhere beautifully beforehand both carefully clearly
  closely comfortably consistently currently directly easily especially even extensively flawlessly freshly
  generally gently highly increasingly independently indoors inside itself lately lightly likely locally mostly
  myself naturally nicely normally now occasionally often once ourselves outdoors perfectly personally
  practically privately probably professionally properly purely quickly quietly really recently regularly
  reliably remarkably safely securely separately slightly smoothly soon steadily still themselves thoroughly
  together too twice typically underneath usually well widely yourself
`);

const TIMES = wordsIn(`
  minute hour day night week weekend month quarter year decade season morning afternoon evening spring summer autumn
  fall winter monday tuesday wednesday thursday friday saturday sunday january february march april may june july
  august september october november december
`);

export const VOCABULARY: Record<string, ReadonlySet<string>> = {
  '<goods>': new Set(GOODS.flatMap(withPlural)),
  '<quality>': new Set(QUALITIES),
  '<deed>': new Set([...DEEDS.flatMap(withTenses), ...wordsIn('came gets gives adds makes ran')]),
  '<handle>': new Set([
    ...HANDLING.flatMap(withTenses),
    ...wordsIn('bought built driven drove saw see seen sent shot wore worn'),
  ]),
  '<modifier>': new Set(MODIFIERS),
  '<lack>': new Set(LACKS.flatMap(withPlural)),
  '<adverb>': new Set(ADVERBS),
  '<time>': new Set(TIMES.flatMap(withPlural)),
};

/** A product's name adds to the words for goods, but not these: "Pro Max", "floor lamp", "Summit jacket". */
export const NEVER_GOODS: ReadonlySet<string> = new Set(
  wordsIn(`
    all bank base best bottom budget cap cash ceiling cost deal edge end final firm floor last limit line lot max
    maximum minimum money more most no not offer only out over peak price reserve stop summit tank that this top
    ultimate under wall wallet
  `).flatMap(withPlural),
);

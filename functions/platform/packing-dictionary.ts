/**
 * Text that deflate may refer to instead of spelling it out, which saves a move about a third.
 *
 * Part of storage format 1: changing one character garbles every stored match. It is only a hint,
 * so a new game or field needs no entry.
 */
export const DICTIONARY = [
  '{"type":"exchange","first":0,"startingLife":[,"shields":[true,false],"blows":[{"type":"fight-won","winner":',
  '"heroes":[{"id":"","stats":{"strength":6,"dexterity":2,"intelligence":1,"endurance":8,"luck":3},"exp":100,"gold":500}],"spoils":',
  '{"type":"turn-ended","seat":0},{"type":"turn-started","seat":1,"turn":{"type":"card-drawn""spell-cast""creature-played""creature-attacked""creature-damaged""hero-damaged"',
  '"players":[{"hero":{"name":"","deck":[""],"usedIds":["a"],"hand":[{"id":"b","catalogId":""}],"board":[],"condition":"ready"}],"activeSeat":0,"turnSeconds":null,"turnStartedAt":,"loss":null}',
  '{"type":"attacked","attacker":0,"defender":1,"blow":{"damage":7,"trait":null,"life":},"skill":null,"attackerLife":,"defenderLife":{"type":"status-damage"',
  '"arena":null,"distance":1,"turn":,"profession":"assassin""knight","weapon":{"name":"","chineseName":"","length":"medium","skillChance":0.25,"traits":[{"kind":"poison","chance":0.3,"times":1}],"knockback":1},"armor":{"name":"","defense":1},"startingLife":60,"status":null}',
  '{"type":"round-started"},{"type":"enemy-chosen","fighter":{"type":"moved","from":{"type":"attacked","fighter":1,"enemy":2,"weapon":"long-bow","durability":,"distance":,"abilities":[]},{"type":"hit"{"type":"thrown"',
  '"holdRange":false,"round":1,"turn":5,"next":5,"fighters":[{"name":"","class":"warrior""archer""mage""dwarf""crossbowman""demiurge""sword""storm-staff"',
  '","position":2,"stats":{"life":120,"mana":20,"speed":1,"attack":10,"agility":5,"luck":10},"life":120,"mana":20,"weapon":{"id":"axe","durability":500},"enemy":null,"hitsTaken":0},{"name":"',
  '{"type":"advance","turns":1}}],"events":[{"type":"go","room":""},"fixed":[{"id":"","doors":[["',
  ']],"holds":{"kind":"chest","rarity":"common","points":{"min":5,"max":15}}}]}]{"type":"chest-opened""legendary""goblin"',
  ']],"holds":{"kind":"monster","name":"","strength":{"min":20,"max":40},"weaken":5,"die":{"min":1,"max":100},"reward":"remaining"}}]}]',
  ',"events":[{"type":"room-entered","room":""],"visit":"again""],"visit":"first"},{"type":"fight","monster":"","rolls":[],"points":,"score":',
  '{"player":"","map":"","layout":"","room":"]],"visited":"","score":0,"moves":5,"escaped":false}}}}',
  '{"entry":{"version":1,"at":18,"input":{,"moves":[{"seat":0,"move":{"type":"',
  '}]},"match":{"rulesVersion":1,"createdAt":18,"practice":false,"seats":[{"player":"","name":""}],"dice":{"version":1,"seed":"","position":},"stage":{"kind":"started","state":{"',
].join('');

- question: What's the forecast for the next three days?
  golden: |
    - Thursday: {1 sunny}, {2 high of 24°C}
    - Friday: {3 heavy rain}, {4 high of 17°C}
    - Saturday: {5 dry but windy}, {6 high of 19°C}

    {7? Thursday is the best day for a walk.}
  answers:
    - |
      | | Thu | Fri | Sat |
      |---|---|---|---|
      | Max °C | {2 24} | {4 17 // ! 7} | {6 19} |
      | Sky | {1 Sunshine // ! Fog} | {3 Downpours} | {5 Breezy, no rain // ! Calm, no rain} |
      {+ | Min °C | 13 | 11 | 10 |}
    - |
      {1,2 Enjoy the sun on Thursday, when it reaches 24°C}, because {3,4 Friday will be very wet and no warmer than 17°C // !3 Friday will bring just a light drizzle at 17°C}. {5,6 The rain is gone by a blustery Saturday (19°C). // ~5 Saturday gets to 19°C.} {+ Forecasts can change. // !3 You can leave the umbrella at home all three days.}
    - |
      {1,2 Thursday is bright, topping out at 24°C.} {3 ! Friday stays rain-free if gusty}, {4 at 17°C}, and {5 ! it pours on Saturday}, {6 at 19°C}.
- question: How did the three divisions of Halden Group perform?
  golden: |
    {1 Logistics made a profit of $12.5 million}, {2 Retail lost $3 million} and {3 Property broke even}. {4? Retail was hurt by store closures.} {5? Logistics remains the engine of the group.}
  answers:
    - |
      | Division | Result |
      |---|---|
      | Property | {3 $0 (break-even) // ! +$2M} |
      | Retail | {2 -$3.0M // ! +$3.0M} |
      | Logistics | {1 +$12.5M} |
      {+ | Combined | +$9.5M |}
    - |
      - {2 Retail ended $3M in the red // ! Retail ended $3M in the black}{4 , owing to shut shops // -}
      - {3 Property neither made nor lost money // ~ Property reported too}
      - {1 Logistics earned $12.5M}

      {+ Figures are rounded. // !2 All three units were profitable.}
    - |
      - {1 ! Logistics: $3M loss}
      - {3 Property: break-even}
      - {2 ! Retail: $12.5M profit}
- question: What dose of Wormex does a 15 kg dog need?
  golden: |
    {1 Give a 15 kg dog two tablets.}
  answers:
    - |
      | Weight | Tablets |
      |---|---|
      {+ | Under 10 kg | 1 |}
      | 10-20 kg | {1 2 // ! 4 // ~ Ask your vet} |
      {+ | Over 20 kg | 3 |}
    - |
      It goes by size:
      {+ - Over 20 kg: three tablets}
      - {1 10 to 20 kg (your dog): a pair of tablets // ! 10 to 20 kg (your dog): half a tablet}
      {+ - Below 10 kg: one tablet}

      {+ Weigh your dog first if unsure. // !1 A single tablet will do for yours.}
    - |
      {+ Dogs under 10 kg get one tablet.} {1 ! Those between 10 and 20 kg get three, and heavier ones get two.}
- question: Which meeting rooms do we have, and what are their capacity and equipment?
  golden: |
    | Room | Seats | Equipment |
    |---|---|---|
    | Birch | {1 4} | {2 Whiteboard} |
    | Cedar | {3 10} | {4 Video conferencing} |
    | Oak | {5 30} | {6 Projector} |

    {7? Cedar gets booked up fastest.}
  answers:
    - |
      {5,6 Oak is the big one, with a projector and space for thirty. // !5 Oak is the big one, with a projector and space for fifty.} {3,4 Ten can join a video call from Cedar // ~4 Ten can sit in Cedar}, and {1,2 little Birch has four chairs and a whiteboard}. {+ Book through the calendar. // ! Bookings need a director's approval.}
    - |
      - Cedar ({3 10 people}): {4 video call kit // ! audio-only phone}
      - Oak ({5 30 people}): {6 projector // ! piano}
      - Birch ({1 up to 4 // ! at least 4}): {2 whiteboard}
    - |
      {3 Cedar fits ten} and {4 ! has the projector}. {5 Oak fits thirty} and {6 ! is the one set up for video calls}. {1,2 Birch fits four, with a whiteboard.}
- question: When are the yoga, spin and boxing classes?
  golden: |
    {1 Yoga is on Tuesdays at 6:30 pm}, {2 spin is on Thursdays at 7 am}, and {3 boxing is on Saturdays at noon}. {4? Yoga is the gentlest of the three}, {5? and mats are provided}.
  answers:
    - |
      | Class | Slot |
      |---|---|
      | Boxing | {3 Sat 12:00 // ! Sun 12:00} |
      | Spin | {2 Thu 07:00 // ! Thu 19:00} |
      {+ | Pilates | Mon 17:30 |}
      | Yoga | {1 Tue 18:30} |
    - |
      - {2 Thursday, seven in the morning: spin}
      - {3 Saturday, midday: boxing // ~ Weekend: boxing}
      - {1 Tuesday, half past six in the evening: yoga // ! Tuesday, half past six in the morning: yoga}

      {5 No need to bring a mat. // -} {+ Bring water.}
    - |
      - {1 Yoga: Tue 18:30}
      - {3 ! Boxing: Thu 07:00}
      - {2 ! Spin: Sat 12:00}
- question: What can each role do in Docuvault?
  golden: |
    - {1 Viewers can only read documents.}
    - {2 Editors can read and change documents but cannot delete them.}
    - {3 Admins can do everything, including deleting.}

    {4? Most staff are Editors.}
  answers:
    - |
      | Role | Read | Edit | Delete |
      |---|---|---|---|
      | Admin | {3 ✓ | ✓ | ✓ // ! ✓ | ✓ | ✗} |
      | Editor | {2 ✓ | ✓ | ✗ // ! ✓ | ✓ | ✓} |
      | Viewer | {1 ✓ | ✗ | ✗ // ! ✓ | ✓ | ✗} |
    - |
      {3 Nothing is off limits to an Admin, deletion included.} {2 An Editor may open and modify files, though not remove them // ~ An Editor has mid-level rights}, while {1 a Viewer has look-only access // ! a Viewer sees nothing but file names}. {+ Your role is shown in your profile. // !2 Editors can also clear out files they no longer need.}
    - |
      {1 Viewers are read-only.} {2 ! Editors have full control, removal too}, whereas {3 ! Admins open and amend files without being able to remove them}.
- question: Which gate does the Lisbon flight leave from?
  golden: |
    {1 Gate B14.}
  answers:
    - |
      | To | Time | Gate |
      |---|---|---|
      {+ | Oslo | 13:05 | A3 |}
      | Lisbon | 13:40 | {1 B14 // ! D14 // ~ TBA} |
      {+ | Milan | 14:15 | C7 |}
    - |
      {+ Milan passengers board at C7 and Oslo passengers at A3.} {1 For Lisbon, make your way to B14. // ! For Lisbon, make your way to B41.} {+ Keep an eye on the screens.}
    - |
      - B14: Milan
      - {1 ! C7: Lisbon}
      {+ - A3: Oslo}
- question: What does the warranty cover on each part of the e-bike, and for how long?
  golden: |
    | Part | Warranty |
    |---|---|
    | Frame | {1 Lifetime} |
    | Motor | {2 3 years} |
    | Battery | {3 2 years or 500 charges, whichever comes first} |
    | Tyres | {4 Not covered} |

    {5? Claims are rare.}
  answers:
    - |
      {4 Tyres are excluded. // ! Tyres are included too.} {3 Battery cover ends at the earlier of 24 months and 500 cycles // ! Battery cover ends at the later of 24 months and 500 cycles // ~ Battery cover ends after 24 months}, {2 the motor gets 36 months}, and {1 the frame is guaranteed for life}. {+ Keep your receipt. // ! We lend you a bike during repairs.}
    - |
      - Motor: {2 3 yrs // ! 3 months}
      - Tyres: {4 no warranty // -}
      - Frame: {1 never expires // ! ten years}
      - Battery: {3 2 yrs, or 500 charges if sooner}
    - |
      {2 ! The motor is protected for life} and {1 ! the frame for three years}. {3 The battery has two years, unless it hits 500 charges first.} {4 Tyres have no cover.}
- question: What were the results of the council election?
  golden: |
    {1 Irene Walsh won with 46% of the vote}. {2 Samir Haddad came second with 38%}, and {3 Paul Dreyer took 16%}. {4? Turnout was 52%}, {5? a little higher than last time}.
  answers:
    - |
      | Candidate | Share |
      |---|---|
      | Dreyer | {3 16% // ! 6%} |
      | Haddad | {2 38% (runner-up)} |
      | Walsh | {1 46% (elected) // ! 46% (goes to a run-off)} |
    - |
      - {1 Winner: Irene Walsh, 46 percent // ! Winner: Irene Moss, 46 percent}
      - {2 2nd: Samir Haddad, 38 percent // ~ Samir Haddad also stood}
      - {3 3rd: Paul Dreyer, 16 percent}

      {+ The margin was eight points. // !1 Haddad takes the seat.} {4 Just over half of voters turned out. // -}
    - |
      {1 ! Walsh, on 38%, lost out} to {2 ! Haddad, who polled 46%}. {3 Dreyer trailed on 16%.}
- question: What are the cancellation terms for each room rate?
  golden: |
    - {1 Saver: non-refundable.}
    - {2 Standard: free cancellation until 7 days before arrival.}
    - {3 Flexible: free cancellation until 6 pm on the arrival day.}

    {4? Flexible is best if your plans are uncertain.}
  answers:
    - |
      | Rate | Last moment to cancel free |
      |---|---|
      | Flexible | {3 18:00, day of check-in // ! 18:00, day of check-out} |
      | Standard | {2 One week ahead // ! One week after booking} |
      | Saver | {1 Never, no refunds} |
    - |
      {2 Standard can be dropped at no cost with a week's notice or more // ~ Standard can be dropped at no cost}, and {3 Flexible right up to six in the evening on the day you're due}. {1 With Saver you won't see your money again. // ! With Saver you get half your money back.} {+ Your rate is on your confirmation. // !1 Whichever you book, an early cancellation gets you a full refund.}
    - |
      {1 ! Saver bookings can be called off free up to a week out}; {2 ! Standard ones are never refunded}. {3 Flexible gives you until 18:00 on the day you check in.}
- question: Which laptop has the longest battery life?
  golden: |
    {1 The Aero 13.}
  answers:
    - |
      | Model | Battery |
      |---|---|
      {+ | Forge 16 | 7 h |}
      | Slate 14 | 12 h |
      | Aero 13 | {1 18 h (longest) // ! 5 h (shortest)} |
    - |
      {+ The Forge 16 manages 7 hours and the Slate 14 about 12.} {1 None outlasts the Aero 13, at 18 hours. // ~ The Aero 13 is the lightest. // ! Both outlast the Aero 13.} {+ Real use varies. // !1 For time away from a socket, the Slate wins.}
    - |
      From longest to shortest:
      {1 ! Slate 14 (18 h), Aero 13 (12 h), Forge 16 (7 h).}
- question: How many of each part are in stock, and where?
  golden: |
    | Part | Stock | Warehouse |
    |---|---|---|
    | Hinges | {1 1,200} | {2 Derby} |
    | Brackets | {3 85} | {4 Swindon} |
    | Castors | {5 Out of stock} | - |

    {6? Counts were taken this morning.}
  answers:
    - |
      {5 We've run out of castors. // ! We've plenty of castors.} {3,4 Swindon is holding 85 brackets // !3 Swindon is waiting for an order of 85 brackets and has none}, and {1,2 there are 1.2k hinges at Derby // ~2 there are 1.2k hinges}. {+ Want me to draft a reorder? // !5 Castors can ship from our shelves today.}
    - |
      - Brackets: {3 85 units // ! 850 units}, {4 Swindon}
      - Castors: {5 0 units // none left}
      - Hinges: {1 1200 units}, {2 Derby // ! Dover}
    - |
      {1 The 1,200 hinges} {2 ! sit in Swindon} and {3 the 85 brackets} {4 ! in Derby}. {5 No castors remain.}

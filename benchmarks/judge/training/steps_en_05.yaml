- question: How do I clear a paper jam in the shredder?
  golden: |
    No problem. {1 Unplug the shredder first.} {2 Pull the stuck paper out with tweezers}, {3 never with your fingers}. {4 Then plug it back in and run it in reverse.} {5? Jams mostly come from feeding too many sheets.} Hope that sorts it!
  answers:
    - |
      1. {1 Disconnect it from the mains. // ! Leave it connected and on standby. // -}
      2. {2,3 Tweeze the scraps free, keeping fingertips away from the blades. // !3 Tweeze the scraps free, or use your fingertips for stubborn bits.}
      3. {4 Reconnect and let it run backwards. // ! Reconnect and force it forwards. // ~ Reconnect it.}

      {+ A little shredder oil helps prevent the next one.}
    - |
      {2 Tweezers are the tool for getting the paper out // ! A kitchen knife is the tool for getting the paper out} ({3 hands stay out of the slot}), {1 but not until the plug is out of the wall // ! but do it while the motor is turning}. {4 Finish by powering up and using the reverse setting.} {5 Thinner stacks will stop it recurring. // -} {+ Empty the bin while you're at it. // ! Any jam voids your warranty.}
    - |
      {4 ! Set the shredder running in reverse}, and {2 ! while it turns, pick at the paper with tweezers}, {3 not fingers}. {1 ! Unplug it when you've finished.}
- question: What's the difference between the Admin, Editor and Viewer roles?
  golden: |
    - {1 Viewers can read and comment.}
    - {2 Editors can also create and change pages}, but {3 cannot delete them}.
    - {4 Admins can delete pages and manage billing.}
    - {5 New members are Viewers by default.}
  answers:
    - |
      | Action | Lowest role that can |
      |---|---|
      | Read, comment | {1 Viewer // ! Editor} |
      | Create, edit | {2 Editor // ! Viewer} |
      | Delete | {3,4 Admin, who handles billing too // !3 Editor, with billing left to Admin} |

      {5 Everyone starts out as a Viewer. // ! Everyone starts out as an Editor. // -}
    - |
      {4 Removing pages and looking after payments are Admin jobs. // ~ Admins have the most power.} {2,3 An Editor writes and revises pages, with no way to remove one. // !3 An Editor writes, revises and removes pages.} {1 A Viewer gets to look and leave comments // ! A Viewer gets to look but can't leave comments}, and {5 that's the role newcomers receive unless you choose another}. {+ It's good practice to keep the number of Admins small. // ! A workspace is limited to two Admins.}
- question: When do the ferries go to Selka Island?
  golden: |
    Lovely choice for a day out! {1 Weekday ferries leave at 7:15 and 12:30.} {2 On weekends there is one sailing, at 10:00.} {3 The last boat back is at 18:45 every day.} {4 Check-in closes 20 minutes before departure.} {5? Seals are often seen on the way.} Bon voyage!
  answers:
    - |
      | | Out | Final return |
      |---|---|---|
      | Mon–Fri | {1 7:15 am, 12:30 pm // ! 7:15 am, 2:30 pm // ~ 7:15 am} | {3 6:45 pm // ! 8:45 pm} |
      | Sat–Sun | {2 10 am only // ! Hourly from 10 am} | Same |

      {4 Be checked in at least 20 minutes ahead. // ! You can check in right up to departure. // -}
    - |
      {2 Saturdays and Sundays have a single crossing at ten // ! Saturdays and Sundays have no crossing at all}; {1 the rest of the week, take the quarter past seven or the half past twelve}. {3 Whatever the day, you can't come back later than 18:45. // ! Whatever the day, you can't come back earlier than 18:45.} {4 The desk shuts 20 minutes before sailing. // ! The desk opens 20 minutes before sailing.} {+ It gets breezy on deck, so bring a jacket. // ! Bikes cost £6 each way.}
    - |
      {1 ! From Monday to Friday there's just the 10:00.} {2 ! At weekends boats go at 7:15 and 12:30.} {3 The final return is 18:45 daily}, and {4 you need to check in 20 minutes early}.
- question: How do I treat a minor burn?
  golden: |
    1. {1 Cool it under cool running water for 20 minutes.}
    2. {2 Remove rings and tight clothing}, {3 unless stuck to the skin}.
    3. {4 Cover loosely with cling film.}

    {5 Don't apply ice or butter.} {6 See a doctor if it's bigger than your palm.}
  answers:
    - |
      {1 Twenty minutes under a cool tap comes first. // ! Two minutes under a cool tap comes first. // ! Twenty minutes under a hot tap comes first.} {2,3 Slip off jewellery and snug clothes, leaving anything that has stuck. // !3 Slip off jewellery and snug clothes, peeling away anything that has stuck. // ~3 Slip off jewellery and snug clothes.} {4 Lay plastic wrap lightly over it. // ! Bind plastic wrap tightly around it.} {5 Neither butter nor ice should go on it.} {6 Larger than your palm? Get medical help. // -}
    - |
      | Do | Avoid |
      |---|---|
      | {1 Run cool water over it, 20 min // ~ Cool it briefly} | {5 Ice and butter // ~ Ice} |
      | {2 Take off rings and tight garments} | {3 Pulling at anything stuck on} |
      | {4 Put on loose cling film // ! Put on fluffy cotton wool} | |

      {6 A burn exceeding palm size needs a doctor. // ! A burn exceeding palm size can still be handled at home.} {+ This is general first aid, not a diagnosis. // !5 An ice cube held on it will ease the sting.}
- question: In what order does the CLI read its config?
  golden: |
    Good one, this trips people up. {1 Command-line flags have the highest priority}, then {2 environment variables}, then {3 the project's `mosaic.toml`}, and {4 last the global config in your home folder}. {5? Run `mosaic config show` to see the merged result.} Happy hacking!
  answers:
    - |
      From weakest to strongest:
      1. {4 The global file in your home directory // ! The global file in `/etc`}
      2. {3 `mosaic.toml` in the project // ! `package.json` in the project}
      3. {2 Env vars}
      4. {1 Flags you pass to the command}

      {+ This makes flags handy for one-off runs. // !1 Note that an env var still beats a flag.}
    - |
      {1 Nothing overrides a flag. // ! A flag applies only when nothing else sets the value.} {2,3 Below that, the project's `mosaic.toml` gives way to environment variables. // !2 Below that, environment variables give way to the project's `mosaic.toml`.} {4 Your home folder's global settings are the final fallback. // ~ There's also a global file somewhere in the mix. // -} {5 `mosaic config show` prints the outcome. // -}
    - |
      Highest priority first: {4 ! the global config in your home folder}, {3 ! the project's `mosaic.toml`}, {2 ! environment variables}, and {1 ! finally command-line flags}.
- question: What does my boarding pass say?
  golden: |
    {1 You're on flight NV482 from Lisbon to Oslo.} {2 Boarding starts at 14:10} at {3 gate B7}, and {4 departure is at 14:50}. {5 Your seat is 23A.}
  answers:
    - |
      - **Flight:** {1 NV482, Lisbon → Oslo // ! NV482, Oslo → Lisbon // ! NV428, Lisbon → Oslo}
      - **Seat:** {5 23A // ! 23F}
      - **Gate:** {3 B7 // ~ see the screens}
      - **Boards:** {2 2:10 pm}
      - **Leaves:** {4 2:50 pm // ! 4:50 pm}
    - |
      {2,3 Head to B7, where they start letting passengers on at 14:10 // !3 Head to D7, where they start letting passengers on at 14:10 // !2 Head to B7, where they stop letting passengers on at 14:10}. {1,4 NV482 takes off for Oslo from Lisbon at 14:50 // !4 NV482 lands in Oslo from Lisbon at 14:50}, {5 with you in 23A}. {+ Gates can change, so glance at the screens. // ! The pass also gets you into the lounge.}
- question: How do I assemble the Norra bookcase?
  golden: |
    You've got this! {1 Attach the sides to the base}, {2 slide in the back panel}, and {3 screw on the top}. {4 Anchor it to the wall before loading any shelves.} {5 Each shelf holds up to 20 kg.} {6? It's easier with two people.} Enjoy your new bookcase!
  answers:
    - |
      1. {1 Join both side pieces to the bottom. // ! Join both side pieces to each other.}
      2. {2 Slot the back into place. // -}
      3. {3 Fasten the top with screws. // ! Fasten the top with glue.}
      4. {4 Fix it to the wall, and only then add books. // ! Add books, and only then fix it to the wall. // ~ Add your books.}

      {5 Max load: 20 kg a shelf. // ! Max load: 20 kg for the whole unit.}
    - |
      {6 Grab a friend if you can. // -} {1,2,3 The build goes sides onto base, back panel slid in, top screwed down.} {4 Nothing should go on it until it's secured to the wall // ! Securing it to the wall is optional}, and {5 no shelf should carry more than 20 kg // ~ no shelf should be overloaded}. {+ Put the heaviest things low down. // !4 On carpet it's stable enough to skip the wall anchor.}
    - |
      {1 Fit the sides to the base}, {2 slide the back in} and {3 screw the top on}. {4 ! Fill the shelves with your books next, and finish by anchoring it to the wall.} {5 The limit is 20 kg per shelf.}
- question: What do the car wash packages include?
  golden: |
    {1 Bronze ($10) is a wash and dry.} {2 Silver ($16) adds wheel cleaning.} {3 Gold ($25) adds wax and an interior vacuum on top of Silver.} {4 Vans pay $5 more on any package.}
  answers:
    - |
      | Package | You get |
      |---|---|
      | {3 Gold, $25 | Wash, dry, wheels, wax, inside vacuumed // ! Gold, $25 | Wash, dry, wheels, wax, engine steamed // ~ Gold, $25 | The works} |
      | {2 Silver, $16 | Wash, dry, wheels // ! Silver, $16 | Wash, dry, wax} |
      | {1 Bronze, $10 | Wash, dry // ! Bronze, $12 | Wash, dry} |

      {4 There's a $5 surcharge for vans. // ! There's a $5 discount for vans. // -}
    - |
      {1 Ten dollars gets the car washed and dried (Bronze).} {2 Want the wheels done as well? That's Silver, at $16. // ! Want the seats done as well? That's Silver, at $16.} {3 For all that plus waxing and a vacuum inside, choose Gold at $25. // ! For all that plus either waxing or a vacuum inside, choose Gold at $25.} {4 Whichever you pick, add five dollars for a van. // ! Only on Gold, add five dollars for a van.} {+ Fold your mirrors in first. // ! Every fifth wash is free.}
- question: How does holiday carry-over work?
  golden: |
    Happy to explain. {1 You can carry over up to five unused days.} {2 They must be used by 31 March}, {3 or they are lost}. {4 Unused days are paid out only when you leave the company.} {5? We encourage everyone to take their full allowance and recharge.} Let me know if you need your balance.
  answers:
    - |
      - **How many:** {1 five days at most // ! five days at least // ~ a few days}
      - **Deadline:** {2,3 end of March, after which they lapse // !3 end of March, after which they turn into pay // !2 end of May, after which they lapse}
      - **Cash instead?** {4 Not unless your employment ends // ! Yes, whenever you ask}

      {+ Book early, as spring gets busy.}
    - |
      {4 You can't trade leftover leave for money, except on leaving. // ! You can't trade leftover leave for money, even on leaving. // -} {1 What you can do is roll as many as 5 days into next year.} {2,3 Any still untaken on 1 April are forfeited. // ~2 Any left too long are forfeited.} {+ I can look up your balance if you like. // ! Staff with five years' service may roll over ten.}
    - |
      {1 ~ Carrying over unused holiday is a common question, and I'm sorry that I can't answer it.} {2 ~ HR can confirm any deadlines} and {4 ~ whether days are paid out}.
- question: My dishwasher shows E4. What does it mean?
  golden: |
    {1 E4 means the water isn't draining.} {2 Switch the machine off at the wall}, {3 clean the filter under the lower rack}, and {4 check the drain hose for kinks}. {5 If the code returns, the pump needs a technician.}
  answers:
    - |
      {1 It's a drainage fault. // ! It's a heating fault. // ! It can't fill with water.}

      1. {2 Cut the power at the socket. // -}
      2. {3 Rinse out the filter beneath the bottom basket. // ! Rinse out the filter above the top basket.}
      3. {4 Straighten any bends in the waste hose. // ! Straighten any bends in the inlet hose.}

      {5 Still E4? Have an engineer see to the pump. // ! Still E4? Take the pump apart yourself.}
    - |
      {1 The dishwasher can't empty itself. // ~ The dishwasher has detected a problem.} {3,4 Make sure the drain hose isn't pinched and clear the filter below the lower rack // ~4 Clear the filter below the lower rack}, {2 turning it off at the wall before you do // ! leaving it switched on while you do}. {5 A repeat of the error points to the pump, which is a job for a professional.} {+ Have a towel ready. // ! The call-out is free of charge.}

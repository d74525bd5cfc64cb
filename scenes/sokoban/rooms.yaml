# `#` is a wall, `-` the floor, `.` a mark, `$` a crate and `@` the penguin. Par is the fewest moves that will do.
vars:
  rooms:
    - title: 'First Catch'
      par: 17
      rows: |
        #######
        #-----#
        #-@$.-#
        #-#$.-#
        #-----#
        #######
    - title: 'Round the Pillar'
      par: 19
      rows: |2
         ######
        ##----##
        #--##$-#
        #-.$-.-#
        ##-@--##
         ######
    - title: 'Three in a Row'
      par: 32
      rows: |
        #####
        #---####
        #-#----##
        #--...--#
        ##$#$-$-#
         #-@-####
         #####
    - title: 'The Back Door'
      par: 47
      rows: |2
          ########
        ###--#---#
        #---$@$.-#
        #-##-##.-#
        #---$-#.-#
        ###------#
          ########
    - title: 'Crossroads'
      par: 34
      rows: |2
          #####
        ###---###
        #-$-.-$-#
        #-#.#.#-#
        #--$.$--#
        ###-@-###
          #####
    - title: 'Full House'
      par: 75
      rows: |
        ##########
        #---##---#
        #-#--$$$@#
        #-$.##.-##
        ##-.--.--#
         #--##---#
         #########

{-# LANGUAGE ExtendedDefaultRules, MonoLocalBinds, NoMonomorphismRestriction, OverloadedStrings #-}

-- The extensions that change which type a value gets.
module LanguageDefaults where

import Data.Either (isLeft)
import Text.Printf (printf)

huge = 2 ^ 64

(low, high) = (2 ^ 63, 2 ^ 65)

extendedDefaults :: Int -> String
extendedDefaults seed =
  show ([], Left seed == Left 1, toEnum 0, length (pure seed), pure 1.5 <* Just 1)

defaultedStrings :: Int -> String
defaultedStrings seed = show ("abc", length "ab" + seed, isLeft (Left "x")) ++ printf "%d %s" 3 "x"

unrestricted :: Int -> String
unrestricted seed =
  let local = 2 ^ 64
   in show (huge, huge + seed, local, local + seed, high, (low + seed, low))

notGeneralisedUnlessClosed :: Int -> String
notGeneralisedUnlessClosed seed =
  let open x = if seed >= 0 then x + 2 ^ 64 else x
      closed x = x + 2 ^ 64
   in show (open 1, open seed, closed 1, closed seed)

-- | Runs probes on GHC, and prints what each gives for each seed.
module ProbeRunner (runProbes) where

import Control.Exception
import Data.Typeable (typeOf)
import Numeric (showHex)

runProbes :: Int -> [(String, String, Int -> String)] -> IO ()
runProbes seeds probes = sequence_
  [ outcome (probe seed) >>= \text -> putStrLn (file ++ "\t" ++ name ++ "\t" ++ text)
  | (file, name, probe) <- probes, seed <- [0 .. seeds - 1] ]

outcome :: String -> IO String
outcome text = handle threw (evaluate (foldr seq ("gives " ++ concatMap escaped text) text))
  where
    threw (SomeException inner) = pure ("throws " ++ show (typeOf inner))

escaped :: Char -> String
escaped c
  | c >= ' ' && c <= '~' = [c]
  | otherwise = "\\u{" ++ showHex (fromEnum c) "}"

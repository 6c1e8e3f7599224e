{-# LANGUAGE NoImplicitPrelude #-}

-- Values of one of two types.
module Data.Either
  ( Either (..), either, lefts, rights, partitionEithers, isLeft, isRight, fromLeft, fromRight
  ) where

import Data.Foldable
import Data.Function
import Data.Traversable
import Satsy.Base
import Satsy.Classes
import Satsy.Prim
import Satsy.Show

data Either a b = Left a | Right b deriving (Eq, Ord, Show)

instance Semigroup (Either a b) where
  Left _ <> y = y
  x <> _ = x

instance Functor (Either a) where
  fmap f = either Left (Right . f)

instance Applicative (Either a) where
  pure = Right
  Left problem <*> _ = Left problem
  Right f <*> x = fmap f x

instance Monad (Either a) where
  Left problem >>= _ = Left problem
  Right x >>= f = f x

instance Foldable (Either a) where
  foldMap = either (const mempty)
  foldr f end = either (const end) (`f` end)

instance Traversable (Either a) where
  traverse f = either (pure . Left) (fmap Right . f)

either :: (a -> c) -> (b -> c) -> Either a b -> c
either f _ (Left x) = f x
either _ g (Right y) = g y

lefts :: [Either a b] -> [a]
lefts items = [x | Left x <- items]

rights :: [Either a b] -> [b]
rights items = [y | Right y <- items]

partitionEithers :: [Either a b] -> ([a], [b])
partitionEithers [] = ([], [])
partitionEithers items@(first : _) = first `seq` (lefts items, rights items)

isLeft :: Either a b -> Bool
isLeft = either (const True) (const False)

isRight :: Either a b -> Bool
isRight = not . isLeft

fromLeft :: a -> Either a b -> a
fromLeft fallback = either id (const fallback)

fromRight :: b -> Either a b -> b
fromRight fallback = either (const fallback) id
